import { circle, fill, line, placed } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const bothSides = (...cuts: Art) => [...cuts, ...placed({ scale: -1, scaleY: 1 }, ...cuts)];
const TOAD: Art = [
  ...bothSides(fill('leaf', 'M8 2C16-6 27-2 24 9Q23 14 20 16L26 21H8Z')),
  fill(
    'jade',
    'M-18-11C-23-25-4-28-3-16H3C4-28 23-25 18-11C22-5 19 1 16 4C18 14 12 21 0 21C-12 21-18 14-16 4C-19 1-22-5-18-11Z',
  ),
  ...bothSides(fill('shell', circle(11, -16, 5.6)), fill('ink', circle(10.2, -15.5, 3.2))),
  line('ink', 2.2, 'M-13-6Q0 3 13-6'),
  fill('gold', circle(0, 12, 9)),
  fill('ink', 'M-3 9h6v6h-6Z'),
];
/** One coin goes out at each of its last steps. */
const COINS = 12;

export const look: ModifierLook<'bonus'> = {
  group: 'food',
  art: { toad: TOAD, coin: [fill('lacquer', circle(0, -35, 5.4)), fill('gold', circle(0, -35, 3.8))] },
  painters: {
    bonus: {
      paint: (layer, atlas, { item, x, y, size, phase }, { steps }) => {
        const left = item.lastStep - steps;
        for (let coin = 0; coin < COINS; coin++)
          layer.stampFlat(atlas.extra('coin'), x, y, (coin / COINS) * 2 * Math.PI, coin < left ? size : 0);
        layer.stamp(atlas.extra('toad'), x, y, 0.08 * Math.sin(phase * 2), size);
      },
    },
  },
  cues: [
    cue(
      [200, 310].map((atMs) => note('reed', [150, 235], 90, 0.34, atMs)),
      happened('appeared', 'bonus'),
    ),
    cue(series(note('bell', 784, 320, 0.26), 60, 988, 1175), ({ events, snakes }) =>
      events.some(
        (event) =>
          event.type === 'vanished' &&
          event.item.kind === 'bonus' &&
          snakes.map(headCell).includes(event.item.cell),
      ),
    ),
  ],
  sign: () => placed({ scale: 1.25 }, ...TOAD),
};
