import { type Sound, note, series } from '../../../platform/sound/notes.ts';

export const SOUNDS = {
  // A fold of paper.
  turn: [note('paper', [2600, 1700], 80, 0.3), note('woodblock', 588, 70, 0.26)],
  // A crisp bite, and a string.
  eat: [note('paper', [2400, 1300], 90, 0.3), note('zither', 392, 520, 0.55, 10)],
  // A knock, a sheet crumpling, and a string gone slack.
  crash: [
    note('drum', 130, 380, 0.55),
    note('slap', [1300, 600], 110, 0.35),
    note('paper', [2800, 900], 520, 0.45, 20),
    note('zither', [330, 220], 700, 0.3, 180),
  ],
  win: [
    ...series(note('zither', 392, 420, 0.34), 80, 440, 494, 587, 659),
    note('zither', 784, 950, 0.42, 400),
    note('bell', 1568, 950, 0.14, 400),
    note('paper', [3000, 5000], 500, 0.1, 400),
  ],
} satisfies Record<string, Sound>;

/** Semitones up a pentatonic scale, one for each food of a streak. */
export const STREAK_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];

export const VIBRATIONS_MS = { eat: [14], crash: [70, 40, 40], win: [30, 60, 30, 60, 120] };
