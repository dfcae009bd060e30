import { type Cut, circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { type Paint, flat } from './scenery.ts';

export const MOON = flat(
  [-86, -86, 86, 86],
  fill('glow', circle(0, 0, 86)),
  fill('sun', circle(0, 0, 52)),
  // The hare who lives there, with his ears laid back.
  fill(
    'moonShade',
    'M-24 26C-34 20-30 0-14-3Q-4-5 4-2L5-7Q-14-12-20-27Q-2-27 10-12Q2-22 3-35Q16-26 16-11Q26-10 29 0Q28 6 19 7Q19 16 15 21L23 26ZM-27 17a5 5 0 1 0-1 1Z',
  ),
  fill('sun', circle(19, -3, 1.6)),
);

const twinkle = (x: number, y: number, scale: number) =>
  placed<Paint>({ x, y, scale }, fill('sun', 'M0-4L1-1 4 0 1 1 0 4-1 1-4 0-1-1Z'));

export const STARS = [
  flat([-34, -24, 34, 24], ...twinkle(-28, 8, 1), ...twinkle(4, -19, 0.55), ...twinkle(29, 19, 0.45)),
  flat([-34, -24, 34, 24], ...twinkle(-20, -18, 0.5), ...twinkle(24, -2, 0.8), ...twinkle(-4, 20, 0.4)),
];

const halo = (y: number, radius: number): Cut<Paint>[] => [
  fill('halo', circle(0, y, radius)),
  fill('halo', circle(0, y, 0.68 * radius)),
];

/** Hangs from its origin. */
const LANTERN: Cut<Paint>[] = [
  ...halo(15, 27),
  line('ember', 1.4, 'M0 0V35M-2 28V33M2 28V33'),
  fill('ember', 'M-5 6C-16 8-16 22-5 24H5C16 22 16 8 5 6Z'),
  fill('flame', 'M-2 7C-10 10-10 20-2 23H2C10 20 10 10 2 7Z'),
  fill('blaze', 'M0 7Q-7 15 0 23Q7 15 0 7ZM-5 4H5V6.5H-5ZM-5 23.5H5V26H-5Z'),
];

/** The light that a lamp at the back of the floor throws on it. */
const pool = (x: number) => placed({ x, y: 3, scale: 2.3, scaleY: 0.32 }, ...halo(0, 30));

export const LANTERN_POST = flat(
  [-48, -124, 94, 14],
  ...pool(23),
  line('sand', 4, 'M0 0V-118'),
  line('sand', 2.6, 'M-8-108H22Q29-108 31-114M0-94L13-108'),
  ...placed({ x: 23, y: -107 }, ...LANTERN),
);

/** A length of 120 units, which joins the next. */
export const LANTERN_STRING = flat(
  [-62, -3, 62, 44],
  line('ink', 1.2, 'M-60 0Q0 30 60 0'),
  ...[-38, 0, 38].flatMap((x) => placed({ x, y: x ? 9 : 15, scale: 0.62 }, ...LANTERN)),
);

const FIRE: Cut<Paint>[] = [
  ...halo(-14, 38),
  fill('ember', 'M-12 0Q-22-10-15-25L-11-17Q-12-31 1-43Q0-30 8-23L12-31Q22-12 12 0Z'),
  fill('flame', 'M-9 0Q-15-7-12-15L-7-10Q-8-23-1-31Q0-20 7-14L11-19Q15-7 9 0Z'),
  fill('blaze', 'M-5 0Q-9-8-1-19Q0-11 5-8Q8-4 5 0Z'),
  fill('blaze', 'M-9-39l2-3 1 4ZM9-42l1-4 2 3Z'),
];

export const BRAZIER = flat(
  [-70, -90, 70, 14],
  ...pool(0),
  line('ink', 2.6, 'M-13 0L7-30M13 0L-7-30M0 1V-28'),
  ...placed({ y: -37 }, ...FIRE),
  fill('ink', 'M-20-39H20Q15-25 0-25Q-15-25-20-39Z'),
  line('flame', 1.2, 'M-11-34l4 4 3.5-4 3.5 4 3.5-4 3.5 4 4-4'),
);

export const CAMPFIRE = flat(
  [-70, -58, 70, 14],
  ...pool(0),
  ...placed({ y: -4 }, ...FIRE),
  line('ink', 5, 'M-18 0L15-7M18 0L-15-7'),
);

/** Far away, on a hill or in the air. */
export const BEACON = flat([-16, -22, 16, 10], ...placed({ scale: 0.4 }, ...FIRE));

export const SKY_LANTERN = flat(
  [-16, -16, 16, 16],
  ...halo(0, 16),
  fill('flame', 'M-4 8L-7-4Q0-13 7-4L4 8Z'),
  fill('blaze', 'M-3 8L-3.5 0Q0-5 3.5 0L3 8Z'),
);

export const FIREFLIES = flat(
  [-30, -30, 30, 30],
  ...rosette(3, ...placed({ x: 9, y: 20 }, ...halo(0, 7), fill('blaze', circle(0, 0, 1.7)))),
);
