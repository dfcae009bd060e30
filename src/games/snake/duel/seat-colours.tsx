/** Whose snake is whose, shown beyond the board: under the scores, and on each human's part of the screen. */
import { useLayoutEffect } from 'preact/hooks';
import { mediaSignal } from '../../../platform/media.ts';
import { parts } from '../../../shell/page-parts.ts';
import { look } from '../play/board.ts';
import { seatExtras } from './looks.ts';
import type { SeatKind } from './rounds.ts';
import { humansOf, nameOfSeat, zoneOf } from './seating.ts';

const isPortrait = mediaSignal('(orientation: portrait)');

export const looksOf = (seats: readonly SeatKind[]) => [
  look.value,
  ...seatExtras(seats).otherLooks(look.value),
];

export function SeatColours({
  seats,
  zones,
}: {
  seats: readonly SeatKind[];
  zones: 'none' | 'plain' | 'named';
}) {
  const colours = looksOf(seats).map(({ palette }) => palette.body);
  const bands = colours.map((colour, seat) => `${colour} 0 ${((seat + 1) * 100) / seats.length}%`).join();
  useLayoutEffect(() => parts.game.style.setProperty('--seat-bands', bands), [bands]);

  const humans = humansOf(seats);
  if (humans.length < 2 || zones === 'none') return null;
  return humans.map((seat) => {
    const [x, y] = zoneOf(seat, humans, isPortrait.value);
    return (
      <div key={seat} class="zone" data-x={x} data-y={y} style={{ '--seat': colours[seat] }}>
        {zones === 'named' && <b data-keep-clear>{nameOfSeat(seats, seat)}</b>}
      </div>
    );
  });
}
