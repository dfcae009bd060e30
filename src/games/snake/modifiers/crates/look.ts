import { fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';
import { PAIR_MARKS, pairedPainter } from '../pair-marks.ts';

const CRATE: Art = [
  fill('lacquer', 'M-22-22H22V22H-22Z'),
  fill('peach', 'M-18-18H18V18H-18Z'),
  ...rosette(4, fill('lacquer', 'M-9.5-14H9.5L0-4.5Z')),
];
const GOAL_SHAPE = 'M-22-22H-7V-17H-17V-7H-22ZM0-8 6-2 0-3-6-2Z';
const GOAL: Art = rosette(4, line('edge', 2.5, GOAL_SHAPE), fill('lacquer', GOAL_SHAPE));

export const look: ModifierLook<'crates'> = {
  group: 'food',
  art: { ...PAIR_MARKS, crate: CRATE, goal: GOAL },
  painters: { goal: pairedPainter(0.05), crate: pairedPainter() },
  cues: [
    cue([{ wave: 'sawtooth', hz: 90, toHz: 70, ms: 100, gain: 0.12 }], happened('changed', 'crate')),
    cue([{ wave: 'square', hz: 160, toHz: 60, ms: 120, gain: 0.14 }], happened('vanished', 'crate')),
  ],
  sign: () => [...placed({ x: -23, scale: 0.88 }, ...CRATE), ...placed({ x: 23, scale: 0.88 }, ...GOAL)],
};
