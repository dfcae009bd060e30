import { type Loaded, load } from '../play/load.ts';
import type { Extras } from '../view/extras.ts';
import { rivalLooks } from '../view/rival-looks.ts';
import { rungOf } from './ladder/rungs.ts';
import { type Duel, type SeatKind, roundSetup } from './rounds.ts';

export const seatExtras = (seats: readonly SeatKind[]) =>
  ({ otherLooks: (first) => rivalLooks(first, seats.length - 1, rungOf(seats)?.pattern) }) satisfies Extras;

export const loadDuel = (duel: Duel): Promise<Loaded> => load(roundSetup(duel, 0), seatExtras(duel.seats));
