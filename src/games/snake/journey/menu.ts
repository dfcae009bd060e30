import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { levelNumbered } from './levels.ts';
import { journeyWords } from './words.ts';

export const entries: MenuEntry[] = [
  {
    link: '#/journey',
    icon: 'M-18 13-7-12-1-1 5-16 18 13ZM5-8 2 1 5-1 8 2ZM-7-5-10 2-7 0-4 2Z',
    label: journeyWords.title,
  },
];

export const describe: DescribeLink = ({ name, rest }) => {
  if (name !== 'journey') return undefined;
  const entry = levelNumbered(rest);
  return { kind: journeyWords.title, title: entry && journeyWords.level(entry.number, entry.level.name) };
};
