import { fill, line, placed } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const STONE: Art = [
  fill('ink', 'M-21 22V14H-15L-16-8C-16-28 16-28 16-8L15 14H21V22Z'),
  fill('mist', 'M-12.5 13L-13-8C-13-24 13-24 13-8L12.5 13ZM-18 16.5H18V19.5H-18Z'),
  line('ink', 2.4, 'M-9.5-5q3.5 4 7 0M2.5-5q3.5 4 7 0M-3 5H3'),
];
const CRACKS: Art = [line('ink', 2.6, 'M5-21-1-14 4-10M-13 1-7 4-9 12M13 3 7 7')];

export const look: ModifierLook<'statue'> = {
  group: 'dangers',
  art: { stone: STONE, crackedStone: [...STONE, ...CRACKS] },
  // Cracked stone goes at the next food.
  painters: {
    statue: {
      layer: 'still',
      paint: (layer, atlas, { item, x, y }, { eaten }) =>
        layer.stamp(atlas.extra(item.meal < eaten ? 'crackedStone' : 'stone'), x, y),
    },
  },
  cues: [
    cue(
      [note('paper', [800, 450], 260, 0.4, 80), ...series(note('drum', 196, 90, 0.26, 80), 55, 175, 147)],
      happened('appeared', 'statue'),
    ),
  ],
  sign: () => [
    ...placed({ x: -21, scale: 0.95 }, ...STONE),
    ...placed({ x: 21, scale: 0.95 }, ...STONE, ...CRACKS),
  ],
};
