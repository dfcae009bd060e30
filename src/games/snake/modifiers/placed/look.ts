import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';
import { pluck } from '../../view/sounds.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const FRAME: Art = [
  line('edge', 3, circle(0, 1, 23)),
  fill('lacquer', circle(0, 1, 23)),
  fill('cinnabar', circle(0, 1, 20.5)),
];
const ROOF: Art = [
  line('edge', 3, 'M-29-24Q-20-18-13-27H13Q20-18 29-24Q26-14 17-14H-17Q-26-14-29-24Z'),
  fill('jade', 'M-29-24Q-20-18-13-27H13Q20-18 29-24Q26-14 17-14H-17Q-26-14-29-24Z'),
  line('gold', 2, 'M-12-27H12'),
];
const OPEN: Art = [
  ...FRAME,
  fill('gold', circle(0, 2, 16)),
  ...placed({ y: 2 }, ...rosette(8, fill('shell', 'M0-14 2.6-6 0-3-2.6-6Z'))),
  ...ROOF,
];
const SHUT: Art = [
  ...FRAME,
  fill('ink', circle(0, 2, 16.5)),
  fill('mist', 'M-1.2-12.5A15 15 0 0 0-1.2 17ZM1.2-12.5A15 15 0 0 1 1.2 17Z'),
  fill('ink', 'M-19 0H19V6H-19Z'),
  ...ROOF,
];

export const look: ModifierLook<'placed'> = {
  group: 'board',
  art: { exit: OPEN, closedExit: SHUT },
  painters: {
    exit: { paint: (layer, atlas, { x, y, size }) => layer.stamp(atlas.extra('exit'), x, y, 0, size) },
    closedExit: { paint: (layer, atlas, { x, y }) => layer.stamp(atlas.extra('closedExit'), x, y) },
  },
  cues: [
    cue(
      [...pluck(587, 120, 160), ...pluck(784, 220, 160), ...pluck(1175, 320, 360)],
      happened('changed', 'exit'),
    ),
  ],
  sign: () => placed({ scale: 1.2 }, ...OPEN),
};
