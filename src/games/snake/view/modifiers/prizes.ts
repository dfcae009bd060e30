/** Modifiers that change how food is won. */
import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { type ModifierLook, cue, happened, painterOf } from '../../modifiers/look.ts';
import { PAIR_MARKS, pairedPainter } from '../../modifiers/pair-marks.ts';
import type { Game } from '../../rules/game.ts';
import { distance } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../art/art.ts';
import { angleOf } from '../placing.ts';
import { pluck } from '../sounds.ts';

const WINGS: Art = [1, -1].flatMap((side) =>
  placed(
    { scale: side * 1.35, scaleY: 1.35 },
    fill('indigo', 'M5 4C4-10 13-19 27-21C28-16 26-12 23-10L27-9C26-4 23-2 20-1L23 1C20 6 14 8 5 4Z'),
    fill('shell', 'M10-3Q13-13 23-17Q16-11 10-3ZM13-1Q17-6 22-7Q18-3 13-1Z'),
  ),
);

/** Only near the head, or ten foods would chirp without a pause. */
const bounced = ({ events, setup, snakes }: Game) =>
  events.some(
    (event) =>
      event.type === 'changed' &&
      event.item.kind === 'food' &&
      event.before.kind === 'food' &&
      event.item.drift !== event.before.drift &&
      distance(setup, event.item.cell, headCell(snakes[0]!)) <= 3,
  );

export const flying: ModifierLook = {
  art: { wings: WINGS },
  painters: [
    painterOf(
      'food',
      (layer, atlas, { x, y, size, phase }) =>
        layer.stamp(atlas.extra('wings'), x, y, 0, size, size * (0.8 + 0.2 * Math.cos(phase * 3))),
      'under',
    ),
  ],
  cues: [cue([{ wave: 'sine', hz: 1320, toHz: 1760, ms: 50, gain: 0.05 }], bounced)],
  sign: ({ food }) => placed({ y: 6 }, ...WINGS, ...placed({ scale: 0.78 }, ...food)),
};

/** On the right-hand side of its cell. */
const GUARD: Art = [
  line('edge', 4, 'M19-24H28L37-16 29-9 38 0 29 9 37 16 28 24H19Z'),
  fill('ink', 'M19-24H28L37-16 29-9 38 0 29 9 37 16 28 24H19Z'),
  line('gold', 2.6, 'M24-19V19'),
];

export const shield: ModifierLook = {
  art: { guard: GUARD },
  painters: [
    painterOf('food', (layer, atlas, { item, x, y, size }) => {
      for (const side of item.guards ?? []) layer.stamp(atlas.extra('guard'), x, y, angleOf(side), size);
    }),
  ],
  cues: [cue([{ wave: 'square', hz: 1245, toHz: 1180, atMs: 50, ms: 160, gain: 0.05 }], happened('ate'))],
  sign: ({ food }) => placed({ y: 5, scale: 0.9 }, ...food, ...GUARD, ...placed({ degrees: -90 }, ...GUARD)),
};

const KEY_SHAPE =
  'M-4-3H26V12H21V6H17V11H12V3H-4C-3 9-8 12-12 10C-16 15-24 11-22 6C-29 4-29-4-22-6C-24-11-16-15-12-10C-8-12-3-9-4-3Z';
const KEY: Art = placed(
  { degrees: -42 },
  line('lacquer', 4.4, KEY_SHAPE),
  fill('gold', KEY_SHAPE),
  fill('lacquer', 'M-15-5-20 0-15 5-10 0Z'),
);
const CHEST_SHAPE = 'M-22-8Q-22-20-10-20H10Q22-20 22-8V20H-22Z';
const CHEST: Art = [
  line('edge', 4, CHEST_SHAPE),
  fill('lacquer', CHEST_SHAPE),
  line('gold', 3, 'M-20-4H20M-14-17V18M14-17V18'),
  fill('gold', 'M-8-9H8V6Q8 11 0 14Q-8 11-8 6Z'),
  fill('ink', `${circle(0, -1, 3.4)}M-1.4 0H1.4L2.6 8H-2.6Z`),
];

export const keys: ModifierLook = {
  art: { ...PAIR_MARKS, key: KEY, chest: CHEST },
  painters: [pairedPainter('key', 0.08), pairedPainter('chest')],
  cues: [cue([...pluck(1047, 0, 90), ...pluck(1397, 70, 220)], happened('vanished', 'key'))],
  sign: () => [...placed({ x: -24, scale: 0.9 }, ...KEY), ...placed({ x: 23, scale: 0.9 }, ...CHEST)],
};

const CRATE: Art = [
  fill('lacquer', 'M-22-22H22V22H-22Z'),
  fill('peach', 'M-18-18H18V18H-18Z'),
  ...rosette(4, fill('lacquer', 'M-9.5-14H9.5L0-4.5Z')),
];
const GOAL_SHAPE = 'M-22-22H-7V-17H-17V-7H-22ZM0-8 6-2 0-3-6-2Z';
const GOAL: Art = rosette(4, line('edge', 2.5, GOAL_SHAPE), fill('lacquer', GOAL_SHAPE));

export const crates: ModifierLook = {
  art: { ...PAIR_MARKS, crate: CRATE, goal: GOAL },
  painters: [pairedPainter('goal', 0.05), pairedPainter('crate')],
  cues: [
    cue([{ wave: 'sawtooth', hz: 90, toHz: 70, ms: 100, gain: 0.12 }], happened('changed', 'crate')),
    cue([{ wave: 'square', hz: 160, toHz: 60, ms: 120, gain: 0.14 }], happened('vanished', 'crate')),
  ],
  sign: () => [...placed({ x: -23, scale: 0.88 }, ...CRATE), ...placed({ x: 23, scale: 0.88 }, ...GOAL)],
};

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

export const bonus: ModifierLook = {
  art: { toad: TOAD, coin: [fill('lacquer', circle(0, -35, 5.4)), fill('gold', circle(0, -35, 3.8))] },
  painters: [
    painterOf('bonus', (layer, atlas, { item, x, y, size, phase }, { steps }) => {
      for (let coin = 0; coin < COINS; coin++)
        layer.stampFlat(
          atlas.extra('coin'),
          x,
          y,
          (coin / COINS) * 2 * Math.PI,
          coin < item.lastStep - steps ? size : 0,
        );
      layer.stamp(atlas.extra('toad'), x, y, 0.08 * Math.sin(phase * 2), size);
    }),
  ],
  cues: [
    cue(
      [0, 110].map((atMs) => ({
        wave: 'sawtooth',
        hz: 130,
        toHz: 210,
        atMs: 200 + atMs,
        ms: 80,
        gain: 0.16,
      })),
      happened('appeared', 'bonus'),
    ),
    cue(
      [784, 988, 1175].flatMap((hz, note) => pluck(hz, note * 60, 180)),
      ({ events, snakes }) =>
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
