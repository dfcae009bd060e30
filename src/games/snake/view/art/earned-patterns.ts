/** The snakes that the Journey gives. Each has a head and a tail of its own. */
import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import type { Colour } from '../../../../shell/themes.ts';
import type { Art } from './art.ts';
import { PAPER_PARTS } from './paper-snake.ts';
import type { Pattern } from './patterns.ts';

const { head, tip } = PAPER_PARTS;
const ROUND_HEAD = 'M4-29C24-29 36-16 36 0S24 29 4 29C-16 29-24 14-24 0S-16-29 4-29Z';
const STAR = 'M0-11 3-3 11 0 3 3 0 11-3 3-11 0-3-3Z';
const FLAME = 'M0-5Q-14-10-20-3Q-25 1-31-3Q-28 9-15 8Q-6 8 0 5Z';

/** Keeps a body that is the colour of the board in sight. */
const hem = (colour: Colour) => folded(fill(colour, 'M-14-24H14V-18Q0-10-14-18Z'));
const outlined = (colour: Colour, [shape, ...rest]: Art): Art => [
  { ...shape!, colour, stroke: 5 },
  shape!,
  ...rest,
];
/** Spread about the way back. */
const fan = (angles: readonly number[], ...cuts: Art): Art =>
  angles.flatMap((degrees) => placed({ degrees }, ...cuts));

const featherEye: Art = [
  fill('jade', 'M13 0Q2-19-9-11Q-15 0-9 11Q2 19 13 0Z'),
  fill('gold', circle(-2, 0, 7.5)),
  fill('ink', circle(-1, 0, 4)),
];
const plume = (x: number, scale: number) => [
  line('jade', 3, `M0 0H${x}`),
  ...placed({ x, scale }, ...featherEye),
];

export const EARNED_PATTERNS = {
  panda: {
    colours: { body: 'shell', cut: 'ink', jewel: 'jade' },
    motif: [
      ...hem('cut'),
      fill('cut', circle(-3, 0, 5.5) + circle(6, 0, 2.5) + circle(3, -7, 2.5) + circle(3, 7, 2.5)),
    ],
    parts: {
      head: [
        ...folded(line('edge', 3, circle(-18, -24, 10)), fill('cut', circle(-18, -24, 10))),
        ...outlined('cut', [fill('body', ROUND_HEAD)]),
        ...folded(fill('cut', circle(8, -16, 14.5))),
        fill('cut', 'M26-6Q36 0 26 6Z'),
        fill('jewel', 'M-6 0Q-12-12-24-10Q-18-1-6 0Q-18 1-24 10Q-12 12-6 0Z'),
      ],
      tip: outlined('cut', tip),
    },
  },
  lion: {
    colours: { body: 'cinnabar', cut: 'shell', jewel: 'gold' },
    motif: [
      fill('jewel', 'M-2-20H4Q-2 0 4 20H-2Z'),
      ...[-15, -5, 5, 15].flatMap((y) =>
        placed({ x: Math.abs(y) / 4 - 6, y }, fill('cut', circle(0, 0, 5.6))),
      ),
    ],
    parts: {
      head: [
        ...rosette(12, fill('persimmon', circle(28, 0, 9))),
        ...rosette(12, fill('cut', circle(26.5, 0, 8))),
        fill('body', circle(0, 0, 27)),
        fill('jewel', circle(-13, 0, 9)),
        fill('jade', circle(-13, 0, 5)),
        fill('jewel', 'M20-14Q38-14 38 0T20 14Z'),
        ...folded(fill('jade', circle(30, -8, 5.5))),
      ],
      tip: [
        ...tip,
        ...placed(
          { x: -16, y: -2 },
          ...rosette(6, fill('jewel', circle(6, 0, 5))),
          fill('cut', circle(0, 0, 5)),
        ),
      ],
    },
  },
  peacock: {
    colours: { body: 'indigo', cut: 'jade', jewel: 'gold' },
    motif: featherEye,
    parts: {
      head: [
        ...fan([-66, -33, 0, 33, 66], ...plume(-35, 0.62)),
        ...head,
        fill('jewel', 'M28-8 43 0 28 8Q32 0 28-8Z'),
      ],
      tip: [...fan([-42, 0, 42], ...plume(-20, 0.62)), fill('body', circle(0, 0, 8.6))],
    },
  },
  midnight: {
    colours: { body: 'ink', cut: 'gold', jewel: 'shell' },
    motif: [
      ...hem('cut'),
      ...placed({ x: -3, scale: 0.85 }, fill('cut', STAR)),
      ...folded(fill('jewel', circle(8, -8, 1.8))),
    ],
    parts: {
      head: [
        fill('cut', 'M-38-30C0-34 0 34-38 30C-14 20-14-20-38-30Z'),
        ...outlined('cut', [fill('body', ROUND_HEAD)]),
        ...placed({ x: -11, scale: 0.9 }, fill('jewel', STAR)),
        ...folded(fill('cut', circle(29, -5, 2))),
      ],
      tip: [...outlined('cut', tip), ...placed({ x: -21, y: -8 }, fill('cut', STAR))],
    },
  },
  phoenix: {
    colours: { body: 'cinnabar', cut: 'gold', jewel: 'shell' },
    motif: [
      fill('persimmon', 'M13-19Q-2-19-13 0Q-2 19 13 19Q6 12 3 0Q6-12 13-19Z'),
      ...placed({ x: 9 }, ...fan([-44, 0, 44], fill('cut', 'M0 0Q-9-7-21 0Q-9 7 0 0Z'))),
      fill('jewel', circle(7, 0, 3)),
    ],
    parts: {
      head: [
        ...folded(
          ...fan(
            [22, 52, 82],
            ...placed({ x: -14 }, fill('persimmon', FLAME), ...placed({ scale: 0.72 }, fill('cut', FLAME))),
          ),
        ),
        ...head,
        fill('cut', 'M25-10 45 0 25 10Q30 0 25-10Z'),
        ...placed({ x: -4 }, fill('cut', FLAME)),
      ],
      tip: [...fan([-36, 36], fill('persimmon', FLAME)), fill('cut', FLAME), fill('body', circle(0, 0, 8.6))],
    },
  },
  dragon: {
    colours: { body: 'jade', cut: 'gold', jewel: 'cinnabar' },
    motif: [
      ...folded(line('cut', 2.2, 'M6-20C-9-20-9-6 6-6')),
      fill('shell', 'M12-7-14 0 12 7Q6 0 12-7Z'),
      fill('jewel', 'M11-4.5-8 0 11 4.5Z'),
    ],
    parts: {
      head: [
        ...folded(...fan([12, 42, 72], ...placed({ x: -11 }, fill('jewel', FLAME)))),
        ...head,
        fill('body', 'M22-12H33Q42-14 41 0T33 12H22Z'),
        ...folded(
          line('lacquer', 7.5, 'M-8-8Q-24-10-38-24M-24-14-40-9M-25-14-24-28'),
          line('cut', 4.5, 'M-8-8Q-24-10-38-24M-24-14-40-9M-25-14-24-28'),
          line('cut', 2.5, 'M33-10Q42-22 32-27T24-38'),
          fill('lacquer', circle(35, -5, 2.4)),
        ),
      ],
      tip: [...fan([-30, 0, 30], fill('jewel', FLAME)), ...tip],
    },
  },
} satisfies Record<string, Pattern>;
