import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import type { SavedRunState } from '../storage/saves.ts';
import { runWords } from '../storage/words.ts';
import { listingOf } from './listing.tsx';
import { lookWords } from './looks/words.ts';
import { modeWords } from './modes/words.ts';

export const entries: MenuEntry[] = [
  {
    link: '#/modes',
    icon: 'M0-2C-12-8-6-15 0-18C6-15 12-8 0-2ZM2 0C8-12 15-6 18 0C15 6 8 12 2 0ZM0 2C12 8 6 15 0 18C-6 15-12 8 0 2ZM-2 0C-8 12-15 6-18 0C-15-6-8-12-2 0Z',
    label: modeWords.title,
  },
  {
    link: '#/looks',
    icon: 'M6-15C-17-12-17 12 6 15C-7 8-7-8 6-15ZM0 0Q7-9 17 0Q7 9 0 0Z',
    label: lookWords.title,
    isTool: true,
  },
];

export const savedGame = {
  kind: 'run',
  list: ({ link, at, state }: SaveHeader<SavedRunState>, describe: DescribeLink) =>
    listingOf({ ...state, link, at }, describe, [runWords.steps(state.steps)]),
};
