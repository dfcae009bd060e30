import { pageWords } from '../../../shell/menu/words.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import type { Listing } from '../../../shell/ui/row.tsx';
import type { DuelState } from '../duel/saves.ts';
import { nameOfSeat } from '../duel/seating.ts';
import { duelWords } from '../duel/words.ts';
import type { RunState } from '../storage/saves.ts';
import { listingOf } from './listing.tsx';

export const runListing = ({ link, at, state }: SaveHeader<RunState>): Listing =>
  listingOf({ ...state, link, at }, [keepingWords.unfinished.steps(state.steps)]);

export const duelListing = ({ at, state: { rules, seats, standing } }: SaveHeader<DuelState>): Listing => ({
  badge: <Icon name="duel" />,
  title: `${pageWords.menu.duel} · ${duelWords.games[rules].name}`,
  details: [keepingWords.day(at), ...standing.wins.map((wins, seat) => `${nameOfSeat(seats, seat)} ${wins}`)],
});
