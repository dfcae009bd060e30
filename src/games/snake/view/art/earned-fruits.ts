/** The fruits that the Journey gives. */
import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { Art } from './art.ts';
import { gleam } from './usual.ts';

const dots = (...places: number[]) =>
  places.map((x, index) => (index % 2 ? '' : `M${x} ${places[index + 1]}h.1`)).join('');

const haw = (x: number, radius: number) =>
  placed(
    { x },
    fill('gold', circle(0, 0, radius + 2)),
    fill('cinnabar', circle(0, 0, radius)),
    line('shell', 2.5, 'M-2-6Q3-7 6-3'),
  );

export const EARNED_FRUITS = {
  pomegranate: [
    fill('lacquer', 'M-6-14-10-25-3-21 0-27 3-21 10-25 6-14Z'),
    fill('cinnabar', circle(0, 3, 21)),
    fill('shell', 'M4-12C22-8 22 16 2 20C-8 12-8-4 4-12Z'),
    line('lacquer', 5, dots(5, -5, 11, -1, 5, 2, -1, 4, 11, 6, 5, 9, 3, 15, 9, 13)),
    ...placed({ x: 1, scale: 0.9 }, gleam),
  ],
  candiedHaws: placed(
    { degrees: -48 },
    line('jade', 3.5, 'M-33 0H31'),
    ...haw(-15, 8.5),
    ...haw(0, 9.5),
    ...haw(16, 10.5),
  ),
  mooncake: [
    ...rosette(12, fill('lacquer', circle(18, 0, 6.5))),
    ...rosette(12, fill('persimmon', circle(17, 0, 5.5))),
    fill('gold', circle(0, 0, 17)),
    ...rosette(4, fill('lacquer', 'M3 0Q8-8 14 0Q8 8 3 0Z'), fill('shell', circle(8, 8, 2.2))),
  ],
  dragonFruit: placed(
    { degrees: 20 },
    ...rosette(7, fill('jade', 'M-5-17Q-2-24 5-27Q3-21 6-17Z')),
    fill('cinnabar', circle(0, 0, 20.5)),
    fill('shell', circle(0, 0, 15)),
    line('ink', 2.6, dots(0, 0, -7, -6, 2, -9, 8, -3, 8, 6, 0, 9, -8, 4)),
  ),
  pineapple: placed(
    { y: 7, degrees: 14 },
    ...[-48, 48, -22, 22, 0].flatMap((degrees, blade) =>
      placed({ y: -12, degrees }, fill(blade < 2 ? 'leaf' : 'jade', 'M0 2Q-8-10 0-23Q8-10 0 2Z')),
    ),
    fill('persimmon', 'M0-16C24-16 24 20 0 20S-24-16 0-16Z'),
    ...[-9, 0, 9, -4.5, 4.5].flatMap((x, column) =>
      (column < 3 ? [-3, 8] : [-9, 2.5, 13]).map((y) =>
        fill('gold', `M${x * 1.2} ${y - 4.5}l4.3 4.5-4.3 4.5-4.3-4.5Z`),
      ),
    ),
  ),
  pearl: [
    fill(
      'cinnabar',
      'M0 24C-22 24-28 4-20-12L-16-5Q-18-19-7-25L-6-16Q-2-26 8-29Q6-20 12-14L17-20C30 0 24 24 0 24Z',
    ),
    fill('gold', 'M0 21C-18 21-21 6-15-2L-8-11-4-9 3-18 8-8 14-9C22 4 19 21 0 21Z'),
    fill('shell', circle(0, 6, 13)),
    line('persimmon', 2.2, 'M-7 10C-2 18 11 12 7 3C4-2-4 0-2 6'),
  ],
} satisfies Record<string, Art>;
