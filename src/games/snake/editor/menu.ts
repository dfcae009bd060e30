import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { puzzleWords } from '../puzzles/words.ts';
import { isPuzzle } from '../rules/setup.ts';
import { PENCIL_ICON } from './icons.ts';
import { editorWords } from './words.ts';

export const entries: MenuEntry[] = [
  { place: 'tools', weight: 60, link: '#/editor', icon: PENCIL_ICON, label: editorWords.title },
];

export const describe: DescribeLink = async (address) => {
  if (address.name !== 'level' && address.name !== 'editor') return undefined;
  const { levelAt } = await import('./linked-level.ts');
  const level = await levelAt(address);
  return { kind: level && isPuzzle(level.setup) ? puzzleWords.one : editorWords.level, title: level?.name };
};
