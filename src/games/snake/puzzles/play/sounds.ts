import { type Sound, note, series } from '../../../../platform/sound/notes.ts';

export const SOUNDS = {
  move: [note('paper', [1500, 2300], 100, 0.32), note('woodblock', 494, 70, 0.24)],
  bump: [note('drum', 165, 170, 0.5), note('paper', 900, 140, 0.42), note('woodblock', 294, 90, 0.25, 90)],
  undo: [note('air', [2400, 1100], 90, 0.2), note('drop', [440, 659], 70, 0.16)],
  restart: [note('paper', [3200, 1200], 260, 0.25), ...series(note('zither', 587, 200, 0.3), 50, 440, 294)],
  hint: series(note('bell', 784, 450, 0.28), 80, 1175),
} satisfies Record<string, Sound>;
