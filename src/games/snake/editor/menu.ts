import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { PENCIL_ICON } from './icons.ts';
import { editorWords } from './words.ts';

export const entries: MenuEntry[] = [
  { place: 'tools', weight: 60, link: '#/editor', icon: PENCIL_ICON, label: editorWords.title },
];

export const describe: DescribeLink = async (address) => {
  if (address.name !== 'level' && address.name !== 'editor') return undefined;
  const { levelAt } = await import('./linked-level.ts');
  return { kind: editorWords.level, title: (await levelAt(address))?.name };
};
