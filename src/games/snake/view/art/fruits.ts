import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { Colour } from '../../../../shell/themes.ts';
import type { Art } from './art.ts';
import { APPLE, PERSIMMON, gleam } from './usual.ts';

/** The shape of a fruit, with the thin rim that dark themes give it. */
const flesh = (colour: Colour, path: string): Art => [line('edge', 2.5, path), fill(colour, path)];
const grape = (x: number, y: number) =>
  placed({ x, y }, fill('plum', circle(0, 0, 8.4)), fill('shell', 'M-2-5Q-8-1-3 4Q-4-1-2-5Z'));

export const FRUITS = {
  persimmon: PERSIMMON,
  apple: APPLE,
  peach: [
    fill('peach', 'M3-24C8-16 22-12 22 3C22 15 11 21 0 18C-11 21-22 15-22 3C-22-13-5-14 3-24Z'),
    fill('cinnabar', 'M3-24C8-16 22-12 22 3C22 9 19 14 14 17C17 4 8-5-2-4C-9-4-16-3-21-3C-18-14-4-15 3-24Z'),
    line('lacquer', 2, 'M3-22C-8-10-8 6 0 17'),
    fill('leaf', 'M0 18Q-12 9-24 17Q-12 28 0 18ZM0 18Q12 9 24 17Q12 28 0 18Z'),
  ],
  cherries: [
    line('leaf', 3, 'M-12 2Q-8-14 4-22Q12-10 12 4'),
    fill('jade', 'M4-22Q-8-29-18-19Q-6-14 4-22Z'),
    ...flesh('cinnabar', circle(-12, 9, 12)),
    ...flesh('lacquer', circle(12, 12, 12)),
    fill('shell', 'M-17 4Q-22 10-16 16Q-18 10-17 4ZM7 7Q2 13 8 19Q6 13 7 7Z'),
  ],
  melon: placed(
    { y: -8, degrees: -18 },
    fill('leaf', 'M-26 0a26 26 0 0 0 52 0Z'),
    fill('shell', 'M-22 0a22 22 0 0 0 44 0Z'),
    fill('cinnabar', 'M-19 0a19 19 0 0 0 38 0Z'),
    fill('ink', 'M-9 4q-5 4-2 6t2-6ZM9 4q5 4 2 6t-2-6ZM0 7q-4 7 0 7t0-7Z'),
  ),
  grapes: [
    line('leaf', 3.5, 'M0-14Q0-22 5-25'),
    fill('jade', 'M0-16Q-8-29-20-21Q-12-11 0-16Z'),
    ...[grape(-13, -7), grape(0, -8), grape(13, -7), grape(-7, 5), grape(7, 5), grape(0, 16)].flat(),
  ],
  pear: [
    line('leaf', 3.5, 'M0-17Q0-23-4-26'),
    fill('gold', 'M0-19C9-19 8-9 13-3C26 12 14 23 0 23S-26 12-13-3C-8-9-9-19 0-19Z'),
    fill('persimmon', 'M13-3C26 12 14 23 0 23Q-10 23-15 17C2 22 18 14 13-3Z'),
    ...placed({ x: 5, y: 3, scale: 0.9 }, gleam),
    fill('leaf', 'M2-19Q9-29 20-22Q12-13 2-19Z'),
  ],
  lychee: [
    ...placed(
      { y: 3 },
      ...rosette(14, fill('cinnabar', 'M-5-17 0-22 5-17Z')),
      fill('cinnabar', circle(0, 0, 18.5)),
      ...rosette(7, fill('peach', 'M0-15l3 4-3 4-3-4Z')),
      fill('shell', 'M0-4l3 4-3 4-3-4Z'),
    ),
    fill('leaf', 'M-1-15Q3-29 19-25Q13-12-1-15Z'),
  ],
} satisfies Record<string, Art>;
