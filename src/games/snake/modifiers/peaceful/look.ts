import { circle, fill, placed, rosette } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, crossesBody, cue } from '../look.ts';

const LOTUS: Art = [
  ...rosette(6, fill('shell', 'M0 0Q9-8 0-17Q-9-8 0 0Z')),
  ...placed({ degrees: 30, scale: 0.7 }, ...rosette(6, fill('peach', 'M0 0Q9-8 0-17Q-9-8 0 0Z'))),
  fill('gold', circle(0, 0, 4)),
];

export const look: ModifierLook<'peaceful'> = {
  group: 'snake',
  art: { lotus: placed({ x: -19 }, ...LOTUS) },
  headwear: [() => 'lotus'],
  cues: [cue([note('flute', 784, 200, 0.14)], crossesBody)],
  sign: () => [fill('jade', 'M0 0 26-20A33 33 0 1 0 32-8Z'), ...placed({ scale: 1.5 }, ...LOTUS)],
};
