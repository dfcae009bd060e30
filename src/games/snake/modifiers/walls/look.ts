import { placed } from '../../../../platform/art.ts';
import { PROPS } from '../../view/art/props.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

export const look: ModifierLook<'walls'> = {
  group: 'dangers',
  cues: [
    cue([{ wave: 'sine', hz: 120, toHz: 55, atMs: 90, ms: 160, gain: 0.5 }], happened('appeared', 'wall')),
  ],
  sign: () => [
    ...placed({ x: -24, y: 11, scale: 0.82 }, ...PROPS.wall),
    ...placed({ x: 24, y: -11, scale: 0.82 }, ...PROPS.wall),
  ],
};
