import { fill, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { faceOf } from '../../view/art/skins.ts';
import { rivalLooks } from '../../view/rival-looks.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

export const look: ModifierLook<'mirror'> = {
  group: 'snake',
  otherLooks: (first) => rivalLooks(first, 1),
  cues: [cue([note('zither', 294, 420, 0.36, 110)], happened('ate'))],
  sign: (skin) => [
    ...placed({ x: 12, y: -17, scale: 0.48 }, fill('body', 'M-100-19H0V19H-100Z'), ...faceOf(skin)),
    ...placed(
      { x: -12, y: 17, degrees: 180, scale: 0.48 },
      fill('body', 'M-100-19H0V19H-100Z'),
      ...faceOf(skin),
    ).map((cut) => (cut.colour === 'body' ? { ...cut, colour: 'indigo' as const } : cut)),
  ],
};
