/** Modifiers that change what a snake is like. */
import { circle, fill, folded, line, placed, rosette, paintArt } from '../../../../platform/art.ts';
import { DarkView } from '../../modifiers/dark/look.ts';
import { type ModifierLook, cue, happened } from '../../modifiers/look.ts';
import type { Game } from '../../rules/game.ts';
import { headCell } from '../../rules/snake.ts';
import { type Art, CELL_UNITS } from '../art/art.ts';
import { faceOf } from '../art/skins.ts';
import { trackPoint } from '../track.ts';

const crossesBody = ({ bodies, snakes }: Game) => snakes.some((snake) => bodies[headCell(snake)]! > 1);

const STREAKS: Art = folded(line('gold', 3.4, 'M-20-36H-44M-30-27H-45'));

export const rush: ModifierLook = {
  art: { streaks: STREAKS },
  headwear: [({ eaten }) => (eaten > 0 ? 'streaks' : undefined)],
  cues: [cue([{ wave: 'sawtooth', hz: 180, toHz: 900, atMs: 40, ms: 170, gain: 0.07 }], happened('ate'))],
  sign: (skin) => [
    line('persimmon', 5, 'M-44-16H-14M-36 0H-14M-44 16H-14'),
    ...placed({ x: 16, scale: 0.75 }, ...faceOf(skin)),
  ],
};

const LOTUS: Art = [
  ...rosette(6, fill('shell', 'M0 0Q9-8 0-17Q-9-8 0 0Z')),
  ...placed({ degrees: 30, scale: 0.7 }, ...rosette(6, fill('peach', 'M0 0Q9-8 0-17Q-9-8 0 0Z'))),
  fill('gold', circle(0, 0, 4)),
];

export const peaceful: ModifierLook = {
  art: { lotus: placed({ x: -19 }, ...LOTUS) },
  headwear: [() => 'lotus'],
  cues: [cue([{ wave: 'sine', hz: 784, ms: 260, gain: 0.07 }], crossesBody)],
  sign: () => [fill('jade', 'M0 0 26-20A33 33 0 1 0 32-8Z'), ...placed({ scale: 1.5 }, ...LOTUS)],
};

const THREADS = [-15, 15];
const THREAD_POINTS = [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5];

export const lace: ModifierLook = {
  /** Two threads and a knot on each, with the board showing between. */
  oddSegment(context, { palette }, { bend }) {
    const pointAt = (along: number, aside: number) => {
      const { x, y, angle } = trackPoint(bend, along);
      return [x * CELL_UNITS - aside * Math.sin(angle), y * CELL_UNITS + aside * Math.cos(angle)] as const;
    };
    const threads = THREADS.map(
      (aside) => `M${THREAD_POINTS.map((along) => pointAt(along, aside).join(' ')).join(' ')}`,
    );
    const knots = THREADS.map((aside) => circle(...pointAt(0, aside), 3.6));
    paintArt(context, [line('body', 2.6, threads.join('')), fill('body', knots.join(''))], palette);
  },
  cues: [cue([{ wave: 'triangle', hz: 1175, toHz: 1568, ms: 90, gain: 0.18 }], crossesBody)],
  sign: (skin) => [
    fill('body', 'M-46-8H-17V16H-46ZM17-8H46V16H17Z'),
    line('body', 2, 'M-17-5H17M-17 13H17'),
    fill('body', 'M-10-10H10V38H-10Z'),
    ...placed({ y: -14, degrees: -90, scale: 0.5 }, ...faceOf(skin)),
  ],
};

export const dark: ModifierLook = {
  overlays: [(atlas) => new DarkView(atlas)],
  flashWidthCells: 2,
  cues: [cue([{ wave: 'sine', hz: 147, toHz: 294, ms: 420, gain: 0.3 }], happened('ate'))],
  sign: (skin) => [
    fill('ink', 'M-60-50H60V50H-60Z'),
    fill('board', circle(0, 0, 31)),
    ...placed({ x: -3, scale: 0.6 }, ...faceOf(skin)),
  ],
};
