import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';
import type { SpriteName } from '../../view/board-atlas.ts';
import type { ModifierLook } from '../look.ts';
import { lookOfRival } from './costumes.ts';
import { type Mood, rivalIn } from './habits/rival.ts';
import { SIGNS, inAir, onGround } from './signs.ts';

const CANE = 'M-9-23H9Q7-12 10-4Q7 10 10 23H-10Q-7 10-10-4Q-7-12-9-23Z';
const LEAVES = 'M8-5Q14-22 27-21Q24-8 8-5ZM-8 8Q-13-8-27-9Q-24 6-8 8Z';
const STALK: Art = [
  fill('gold', circle(0, 0, 21)),
  line('pine', 4, CANE + LEAVES),
  fill('jade', CANE + LEAVES),
  line('shell', 3, 'M-9-6H9M-9 10H9'),
];
const PEARL: Art = [
  ...rosette(8, fill('cinnabar', 'M-9-14Q-10-27 4-33Q1-23 9-14Z')),
  line('gold', 6, circle(0, 0, 16)),
  fill('shell', circle(0, 0, 16)),
  line('mist', 3, 'M-9 4Q0 14 9 4'),
];

const EYES: Partial<Record<Mood, SpriteName>> = { asleep: 'shutEyes', dazed: 'dazedEyes' };

export const look: ModifierLook<'rival'> = {
  group: 'snake',
  art: { ...SIGNS, stalk: STALK, pearl: PEARL },
  painters: {
    stalk: { paint: (layer, atlas, { x, y, size }) => layer.stamp(atlas.extra('stalk'), x, y, 0, size) },
    pearl: {
      paint: (layer, atlas, { x, y, size, phase }) =>
        layer.stamp(atlas.extra('pearl'), x, y, phase / 4, size),
    },
  },
  overlays: [onGround, inAir],
  otherLooks: (first, { rival }) => [lookOfRival(rival!.name, first)],
  eyesOf(game, { seat, alive }) {
    if (!game.end) return seat > 0 ? EYES[rivalIn(game).mood] : undefined;
    return seat === 0 && alive && game.end !== 'won' ? 'shutEyes' : undefined;
  },
  sign: () => placed({ scale: 1.2 }, ...PEARL),
};
