import { placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { PROPS } from '../../view/art/props.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

export const look: ModifierLook<'walls'> = {
  group: 'dangers',
  cues: [
    cue([note('drum', 123, 200, 0.5, 90), note('slap', 800, 100, 0.38, 90)], happened('appeared', 'wall')),
  ],
  sign: () => [
    ...placed({ x: -24, y: 11, scale: 0.82 }, ...PROPS.wall),
    ...placed({ x: 24, y: -11, scale: 0.82 }, ...PROPS.wall),
  ],
};
