import { circle, fill, line, placed } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';
import { PAIR_MARKS, pairedPainter } from '../pair-marks.ts';

const KEY_SHAPE =
  'M-4-3H26V12H21V6H17V11H12V3H-4C-3 9-8 12-12 10C-16 15-24 11-22 6C-29 4-29-4-22-6C-24-11-16-15-12-10C-8-12-3-9-4-3Z';
const KEY: Art = placed(
  { degrees: -42 },
  line('lacquer', 4.4, KEY_SHAPE),
  fill('gold', KEY_SHAPE),
  fill('lacquer', 'M-15-5-20 0-15 5-10 0Z'),
);
const CHEST_SHAPE = 'M-22-8Q-22-20-10-20H10Q22-20 22-8V20H-22Z';
const CHEST: Art = [
  line('edge', 4, CHEST_SHAPE),
  fill('lacquer', CHEST_SHAPE),
  line('gold', 3, 'M-20-4H20M-14-17V18M14-17V18'),
  fill('gold', 'M-8-9H8V6Q8 11 0 14Q-8 11-8 6Z'),
  fill('ink', `${circle(0, -1, 3.4)}M-1.4 0H1.4L2.6 8H-2.6Z`),
];

export const look: ModifierLook<'keys'> = {
  group: 'food',
  art: { ...PAIR_MARKS, key: KEY, chest: CHEST },
  painters: { key: pairedPainter(0.08), chest: pairedPainter() },
  cues: [
    cue(
      [note('woodblock', 1760, 35, 0.2), ...series(note('gong', 988, 300, 0.26), 70, 1319)],
      happened('vanished', 'key'),
    ),
  ],
  sign: () => [...placed({ x: -24, scale: 0.9 }, ...KEY), ...placed({ x: 23, scale: 0.9 }, ...CHEST)],
};
