import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import type { Art } from './art.ts';

/** Full size, the head would hide the cells beside it. */
const HEAD_SCALE = 0.84;
const onHead = (...cuts: Art): Art => placed({ scale: HEAD_SCALE }, ...cuts);

const eyeRim = fill('lacquer', circle(8, -19, 15.5));
const eyeWhite = fill('shell', circle(9, -19, 13.2));
const eyelid = fill('body', circle(9, -19, 13.2));

/** The parts that ride on a paper snake's ribbon. */
export const PAPER_PARTS = {
  head: onHead(
    fill(
      'body',
      'M-21-23L-27-33-16-31-17-39-5-34C16-35 24-25 34-17C46-9 46 9 34 17C24 25 16 35-5 34L-17 39-16 31-27 33-21 23Q-32 0-21-23Z',
    ),
    fill('jewel', 'M-23 0Q-16-10-7-4L12 0L-7 4Q-16 10-23 0Z'),
    ...folded(
      fill('cut', 'M-17-12Q-17-24-9-29Q-13-20-11-10Z'),
      fill('lacquer', 'M32-10Q39-9 38-3Q33-5 32-10Z'),
    ),
  ),
  eyes: onHead(...folded(eyeRim, eyeWhite)),
  pupils: onHead(
    ...folded(fill('ink', circle(9, -19, 8))),
    fill('shell', circle(6.6, -22, 2.5) + circle(6.6, 16, 2.5)),
  ),
  shutEyes: onHead(...folded(eyeRim, eyelid, line('lacquer', 3.5, 'M9-29Q17-19 9-9'))),
  dazedEyes: onHead(...folded(eyeRim, eyeWhite, line('ink', 4.5, 'M3-25 15-13M15-25 3-13'))),
  gladEyes: onHead(...folded(eyeRim, eyeWhite, line('ink', 4.5, 'M13-26Q1-19 13-12'))),
  mouth: [
    fill('body', 'M-14-21C2-29 19-17 19 0S2 29-14 21Z'),
    fill('ink', 'M-9-15C2-22 14-13 14 0S2 22-9 15Q-4 0-9-15Z'),
    fill('lacquer', 'M-7-6Q9-8 9 0T-7 6Z'),
    ...folded(fill('shell', 'M-9-15 3-11-7-7Z')),
  ],
  tongue: [fill('lacquer', 'M-12-2H2L11-7.5 6 0 11 7.5 2 2H-12Z')],
  tip: [
    fill('body', 'M3-8.6C-5-7-9-3-15-4C-19-5-21-7-23-10C-24 0-16 6-8 7L3 8.6Q6 0 3-8.6Z'),
    fill('cut', circle(-6, 1, 2.2)),
  ],
  bulge: [
    fill('body', circle(0, 0, 28)),
    ...rosette(8, fill('cut', 'M0-8Q8-16 0-24Q-8-16 0-8Z')),
    fill('jewel', circle(0, 0, 6)),
  ],
} satisfies Record<string, Art>;

export type Part = keyof typeof PAPER_PARTS;
