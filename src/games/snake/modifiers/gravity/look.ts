import { circle, fill, line, rosette } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const THORN_SHAPE = rosette(8, fill('plum', 'M-7-9 0-24 7-9Z'));
const THORNS: Art = [
  ...rosette(8, line('edge', 3, 'M-7-9 0-24 7-9Z')),
  ...THORN_SHAPE,
  fill('plum', circle(0, 0, 12)),
  ...rosette(4, fill('shell', 'M0-9 2.5-4 0-2-2.5-4Z')),
];

export const look: ModifierLook<'gravity'> = {
  group: 'board',
  art: { thorns: THORNS },
  painters: {
    thorns: { layer: 'still', paint: (layer, atlas, { x, y }) => layer.stamp(atlas.extra('thorns'), x, y) },
  },
  cues: [
    cue([{ wave: 'sine', hz: 520, toHz: 380, ms: 55, gain: 0.1 }], happened('fell')),
    cue(
      [{ wave: 'triangle', hz: 150, toHz: 60, atMs: 50, ms: 110, gain: 0.45 }],
      (game) => happened('fell')(game) && !game.notes.isFalling,
    ),
  ],
  sign: () => THORNS,
};
