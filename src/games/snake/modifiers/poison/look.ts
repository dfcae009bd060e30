import { circle, fill, folded, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue } from '../look.ts';
import { isStaggering } from './rule.ts';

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

export const look: ModifierLook<'poison'> = {
  group: 'dangers',
  art: { toadstool: TOADSTOOL, swirls: SWIRLS },
  painters: {
    poison: {
      paint: (layer, atlas, { x, y, size, phase }) =>
        layer.stamp(atlas.extra('toadstool'), x, y, 0.1 * Math.sin(phase), size),
    },
  },
  headwear: [(game) => (isStaggering(game) && !game.end ? 'swirls' : undefined)],
  cues: [cue([note('reed', [330, 233], 160, 0.2)], isStaggering)],
  sign: ({ food }) => [
    ...placed({ x: -24, scale: 0.85 }, ...food),
    ...placed({ x: 23, scale: 0.95 }, ...TOADSTOOL),
  ],
};
