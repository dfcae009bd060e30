import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { faceOf } from '../../view/art/skins.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

export const look: ModifierLook<'flip'> = {
  group: 'snake',
  // The head that it will become, asleep.
  tailwear: [
    ...folded(
      fill('body', circle(-2, -10, 11)),
      fill('shell', circle(-2, -10, 8)),
      line('ink', 2.6, 'M0-15Q-7-10 0-5'),
    ),
  ],
  cues: [
    cue(
      [note('air', [2600, 700], 170, 0.26, 40), note('drop', [659, 330], 150, 0.24, 60)],
      happened('reversed'),
    ),
  ],
  sign: (skin) => [
    fill('body', 'M-20-10H20V10H-20Z'),
    ...rosette(2, ...placed({ x: 24, scale: 0.55 }, ...faceOf(skin))),
    ...rosette(2, line('leaf', 4, 'M-14-27H14M8-33 14-27 8-21')),
  ],
};
