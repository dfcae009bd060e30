import { fill, line, placed, rosette } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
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
    cue(
      [note('paper', [520, 420], 190, 0.55), note('woodblock', 247, 80, 0.26)],
      happened('changed', 'crate'),
    ),
    cue([note('drum', 147, 220, 0.45), note('paper', [1600, 700], 240, 0.4)], happened('vanished', 'crate')),
  ],
  sign: () => [...placed({ x: -23, scale: 0.88 }, ...CRATE), ...placed({ x: 23, scale: 0.88 }, ...GOAL)],
};
