import type { Press } from '../../../platform/input/controls.ts';
import { isStyle } from '../bots/duel/styles.ts';
import { ladderWords } from './ladder/words.ts';
import type { SeatKind } from './rounds.ts';
import { duelWords } from './words.ts';

/** The corner of the screen in which each seat starts: the half of its width, and the half of its height. */
const CORNERS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [0, 0],
] as const;

/** For the screen's width and then its height: the first half, the second, or all of it. */
export type Zone = readonly (0 | 1 | undefined)[];

export const humansOf = (seats: readonly SeatKind[]) =>
  [...seats.keys()].filter((seat) => seats[seat] === 'human');

/** Where a human swipes: the end of the screen where their snake starts, or its corner if that end is shared. */
export function zoneOf(seat: number, humans: readonly number[], isPortrait: boolean): Zone {
  const [corner, longAxis] = [CORNERS[seat]!, Number(isPortrait)];
  const atThisEnd = humans.filter((other) => CORNERS[other]![longAxis] === corner[longAxis]).length;
  const isSplit = (axis: number) => (axis === longAxis ? atThisEnd < humans.length : atThisEnd > 1);
  return corner.map((half, axis) => (isSplit(axis) ? half : undefined));
}

/** Whose press this is. A lone human has every control. */
export function seatOf(
  { unit = 0, from }: Press,
  humans: readonly number[],
  isPortrait: boolean,
): number | undefined {
  if (humans.length === 1 || !from) return humans[humans.length === 1 ? 0 : unit];
  return humans.find((seat) =>
    zoneOf(seat, humans, isPortrait).every(
      (half, axis) => half === undefined || half === Number(from[axis]! >= 0.5),
    ),
  );
}

/** To whoever opens a shared round, its lone player is not "You". */
export const onlookersName = (seats: readonly SeatKind[], seat: number) =>
  humansOf(seats).join() === String(seat) ? duelWords.kinds.human : nameOfSeat(seats, seat);

export function nameOfSeat(seats: readonly SeatKind[], seat: number): string {
  const kind = seats[seat]!;
  if (isStyle(kind)) return ladderWords.rivals[kind].name;
  const alike = [...seats.keys()].filter((other) => seats[other] === kind);
  const place = alike.length > 1 ? alike.indexOf(seat) + 1 : undefined;
  if (kind === 'human') return place ? duelWords.player(place) : duelWords.you;
  const name = duelWords.bot(duelWords.kinds[kind]);
  return place ? `${name} ${place}` : name;
}
