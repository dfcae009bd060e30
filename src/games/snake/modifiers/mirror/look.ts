import { fill, placed } from '../../../../platform/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { rivalLooks } from '../../view/rival-looks.ts';
import { pluck } from '../../view/sounds.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

export const look: ModifierLook<'mirror'> = {
  group: 'snake',
  otherLooks: (first) => rivalLooks(first, 1),
  cues: [cue(pluck(294, 110, 260), happened('ate'))],
  sign: (skin) => [
    ...placed({ x: 12, y: -17, scale: 0.48 }, fill('body', 'M-100-19H0V19H-100Z'), ...faceOf(skin)),
    ...placed(
      { x: -12, y: 17, degrees: 180, scale: 0.48 },
      fill('body', 'M-100-19H0V19H-100Z'),
      ...faceOf(skin),
    ).map((cut) => (cut.colour === 'body' ? { ...cut, colour: 'indigo' as const } : cut)),
  ],
};
