import { folded, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const STREAKS: Art = folded(line('gold', 3.4, 'M-20-36H-44M-30-27H-45'));

export const look: ModifierLook<'rush'> = {
  group: 'snake',
  art: { streaks: STREAKS },
  headwear: [({ eaten }) => (eaten > 0 ? 'streaks' : undefined)],
  cues: [cue([note('air', [500, 3200], 230, 0.26, 40)], happened('ate'))],
  sign: (skin) => [
    line('persimmon', 5, 'M-44-16H-14M-36 0H-14M-44 16H-14'),
    ...placed({ x: 16, scale: 0.75 }, ...faceOf(skin)),
  ],
};
