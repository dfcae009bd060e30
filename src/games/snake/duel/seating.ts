import type { Press } from '../../../platform/input/controls.ts';
import type { SeatKind } from './rounds.ts';
import { duelWords } from './words.ts';

/** The corner of the screen in which each seat starts. */
const CORNERS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [0, 0],
] as const;

export const humansOf = (seats: readonly SeatKind[]) =>
  [...seats.keys()].filter((seat) => seats[seat] === 'human');

/** Whose press this is. A lone human has every control. */
export function seatOf(
  { unit = 0, from }: Press,
  humans: readonly number[],
  isPortrait: boolean,
): number | undefined {
  if (humans.length === 1 || !from) return humans[humans.length === 1 ? 0 : unit];
  const [x, y] = from;
  if (humans.length === 2) return humans[Number(isPortrait ? y < 0.5 : x > 0.5)];
  const awayFrom = (seat: number) => Math.hypot(x - CORNERS[seat]![0], y - CORNERS[seat]![1]);
  return humans.toSorted((a, b) => awayFrom(a) - awayFrom(b))[0];
}

export function nameOfSeat(seats: readonly SeatKind[], seat: number): string {
  const [kind, humans] = [seats[seat]!, humansOf(seats)];
  if (kind !== 'human') return duelWords.bot(duelWords.kinds[kind]);
  return humans.length === 1 ? duelWords.you : duelWords.player(humans.indexOf(seat) + 1);
}
