import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { PENCIL_ICON } from './icons.ts';
import { editorWords } from './words.ts';

export const entries: MenuEntry[] = [{ link: '#/editor', icon: PENCIL_ICON, label: editorWords.title }];

export const describe: DescribeLink = ({ name }) =>
  name === 'level' ? { kind: editorWords.level } : undefined;
