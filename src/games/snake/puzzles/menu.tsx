import { isDate } from '../../../platform/dates.ts';
import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { day } from '../../../shell/i18n/format.ts';
import { readAddress } from '../../../shell/links/address.ts';
import { describeLink } from '../../../shell/links/describe.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import { words } from '../../../shell/words.ts';
import { PuzzlesPicture } from './menu-picture.tsx';
import type { SavedPuzzle } from './storage/saves.ts';
import { puzzleWords as text } from './words.ts';

export const entries: MenuEntry[] = [
  {
    place: 'lead',
    weight: 95,
    link: '#/puzzles',
    label: text.title,
    about: text.about,
    Picture: PuzzlesPicture,
    progress: async () => (await import('./menu-progress.ts')).readProgress(),
  },
];

export const describe: DescribeLink = async ({ name, rest }) => {
  if (name !== 'puzzle') return undefined;
  if (isDate(rest)) return { kind: text.one, title: text.ofDay(rest), date: rest };
  const [{ PACKED_PUZZLES }, { titleOf }] = await Promise.all([
    import('./packs/packs.ts'),
    import('./packs/pack-puzzle.ts'),
  ]);
  const packed = PACKED_PUZZLES[Number(rest) - 1];
  return { kind: text.one, title: packed ? titleOf(packed) : text.practice };
};

export const savedGame = {
  kind: 'puzzle',
  list: async ({ link, at, state }: SaveHeader<SavedPuzzle>) => ({
    badge: <b>{words.number(state.moves)}</b>,
    title: (await describeLink(readAddress(link)))?.title ?? text.one,
    details: [day(at), text.one, text.movesOfPar(state.moves, state.par)],
  }),
};
