import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { dailyWords } from './words.ts';

export const entries: MenuEntry[] = [
  {
    link: '#/daily/calendar',
    icon: 'M-14-12h5v-4h4v4H5v-4h4v4h5V15H-14ZM-11-4V12H11V-4ZM0-1a5 5 0 1 0 .01 0Z',
    label: dailyWords.title,
  },
];

export const describe: DescribeLink = ({ name }) =>
  name === 'daily' ? { kind: dailyWords.title } : undefined;
