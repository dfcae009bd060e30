import { fill, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { angleOf } from '../../view/placing.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const ARROW: Art = [
  fill('mist', 'M-18-22H18L22-18V18L18 22H-18L-22 18V-18Z'),
  fill('ink', 'M-19-8H0V-18L21 0 0 18V8H-19L-14 0Z'),
  fill('shell', 'M4-8L13 0 4 8 7 0Z'),
];

export const look: ModifierLook<'arrows'> = {
  group: 'board',
  art: { arrow: ARROW },
  painters: {
    arrow: {
      layer: 'still',
      paint: (layer, atlas, { item, x, y }) =>
        layer.stampFlat(atlas.extra('arrow'), x, y, angleOf(item.direction), 0.9),
    },
  },
  cues: [
    cue(
      [note('air', [1200, 3200], 110, 0.22), note('woodblock', 988, 60, 0.26, 60)],
      happened('vanished', 'arrow'),
    ),
  ],
  sign: () => [
    ...placed({ x: -22, y: 8, scale: 0.85 }, ...ARROW),
    ...placed({ x: 22, y: -8, degrees: -90, scale: 0.85 }, ...ARROW),
  ],
};
