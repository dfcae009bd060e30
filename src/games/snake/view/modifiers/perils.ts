/** Modifiers that put danger on the board. */
import { circle, fill, folded, line, placed } from '../../../../platform/art.ts';
import { type ModifierLook, cue, happened, painterOf } from '../../modifiers/look.ts';
import { isStaggering } from '../../modifiers/poison/rule.ts';
import { around } from '../../rules/fairness.ts';
import type { Art } from '../art/art.ts';
import { PROPS } from '../art/props.ts';

export const walls: ModifierLook = {
  cues: [
    cue([{ wave: 'sine', hz: 120, toHz: 55, atMs: 90, ms: 160, gain: 0.5 }], happened('appeared', 'wall')),
  ],
  sign: () => [
    ...placed({ x: -24, y: 11, scale: 0.82 }, ...PROPS.wall),
    ...placed({ x: 24, y: -11, scale: 0.82 }, ...PROPS.wall),
  ],
};

const STONE: Art = [
  fill('ink', 'M-21 22V14H-15L-16-8C-16-28 16-28 16-8L15 14H21V22Z'),
  fill('mist', 'M-12.5 13L-13-8C-13-24 13-24 13-8L12.5 13ZM-18 16.5H18V19.5H-18Z'),
  line('ink', 2.4, 'M-9.5-5q3.5 4 7 0M2.5-5q3.5 4 7 0M-3 5H3'),
];
const CRACKS: Art = [line('ink', 2.6, 'M5-21-1-14 4-10M-13 1-7 4-9 12M13 3 7 7')];

export const statue: ModifierLook = {
  art: { stone: STONE, crackedStone: [...STONE, ...CRACKS] },
  // Cracked stone goes at the next food.
  painters: [
    painterOf(
      'statue',
      (layer, atlas, { item, x, y }, { eaten }) =>
        layer.stamp(atlas.extra(item.meal < eaten ? 'crackedStone' : 'stone'), x, y),
      'still',
    ),
  ],
  cues: [
    cue(
      [0, 50, 110].map((atMs) => ({
        wave: 'square',
        hz: 110 - atMs / 3,
        toHz: 50,
        atMs: 80 + atMs,
        ms: 60,
        gain: 0.1,
      })),
      happened('appeared', 'statue'),
    ),
  ],
  sign: () => [
    ...placed({ x: -21, scale: 0.95 }, ...STONE),
    ...placed({ x: 21, scale: 0.95 }, ...STONE, ...CRACKS),
  ],
};

const STALK = 'M-7 2H7Q6 12 11 20Q0 25-11 20Q-6 12-7 2Z';
const TOADSTOOL: Art = [
  line('edge', 3, STALK),
  fill('ink', STALK),
  fill('mist', 'M-2 11H2L3 19H-3Z'),
  fill('plum', 'M0-23C13-23 21-12 24 3L18 8 12 4 6 9 0 5-6 9-12 4-18 8-24 3C-21-12-13-23 0-23Z'),
  line('shell', 3.2, 'M5-12l8 8m0-8l-8 8M-5-12l-8 8m0-8l8 8'),
];
const SWIRLS: Art = folded(
  fill('plum', circle(7, -16, 14)),
  line('shell', 2.6, 'M8-16a2 2 0 0 0-4 0a4.5 4.5 0 0 0 9 0a7.5 7.5 0 0 0-15 0'),
);

export const poison: ModifierLook = {
  art: { toadstool: TOADSTOOL, swirls: SWIRLS },
  painters: [
    painterOf('poison', (layer, atlas, { x, y, size, phase }) =>
      layer.stamp(atlas.extra('toadstool'), x, y, 0.1 * Math.sin(phase), size),
    ),
  ],
  headwear: [(game) => (isStaggering(game) && !game.end ? 'swirls' : undefined)],
  cues: [cue([{ wave: 'triangle', hz: 330, toHz: 233, ms: 150, gain: 0.2 }], isStaggering)],
  sign: ({ food }) => [
    ...placed({ x: -24, scale: 0.85 }, ...food),
    ...placed({ x: 23, scale: 0.95 }, ...TOADSTOOL),
  ],
};

const SPIKES =
  'M0-25 4.8-11.5 17.7-17.7 11.5-4.8 25 0 11.5 4.8 17.7 17.7 4.8 11.5 0 25-4.8 11.5-17.7 17.7-11.5 4.8-25 0-11.5-4.8-17.7-17.7-4.8-11.5Z';
const MINE: Art = [
  line('edge', 3, SPIKES + circle(0, 0, 15)),
  fill('ink', SPIKES),
  fill('ink', circle(0, 0, 15)),
  fill('shell', circle(0, 0, 8.5)),
  fill('cinnabar', circle(0, 0, 5.5)),
];
const BLAST: Art = [
  ...placed({ scale: 1.3 }, fill('cinnabar', SPIKES)),
  ...placed({ degrees: 22 }, fill('gold', SPIKES)),
  fill('shell', circle(0, 0, 7)),
];

export const mines: ModifierLook = {
  art: { mine: MINE, blast: BLAST, hatching: [line('persimmon', 4, 'M-19 0 0-19M-19 19 19-19M0 19 19 0')] },
  painters: [
    painterOf('mine', (layer, atlas, { item, x, y, size, gone }, game) => {
      if (item.blastStep !== undefined) {
        // The hatching grows as the fuse burns.
        const [name, scale] = gone
          ? ['blast', Math.sin(Math.PI * Math.min(gone, 0.9))]
          : ['hatching', 1.15 - 0.15 * (item.blastStep - game.steps)];
        for (const cell of [item.cell, ...around(game, item.cell)])
          layer.stampFlat(atlas.extra(name), atlas.x(cell), atlas.y(cell), 0, scale);
      }
      layer.stamp(atlas.extra('mine'), x, y, 0, size);
    }),
  ],
  cues: [
    cue([{ wave: 'sawtooth', hz: 1900, toHz: 2600, ms: 220, gain: 0.05 }], happened('changed', 'mine')),
    cue(
      [
        { wave: 'sawtooth', hz: 140, toHz: 30, ms: 380, gain: 0.4 },
        { wave: 'sine', hz: 80, toHz: 35, ms: 420, gain: 0.6 },
      ],
      happened('vanished', 'mine'),
    ),
  ],
  sign: () => [...placed({ x: 22, y: -6, scale: 0.8 }, ...BLAST), ...placed({ x: -20, y: 5 }, ...MINE)],
};
