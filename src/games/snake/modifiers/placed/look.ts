import { placed } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import { itemAt } from '../../rules/board.ts';
import { headCell } from '../../rules/snake.ts';
import { type ModifierLook, cue, happened } from '../look.ts';
import { OPEN_GATE, SHUT_GATE } from './gate.ts';

export const look: ModifierLook<'placed'> = {
  group: 'board',
  isCloseUp: true,
  slipsAway: (game, snake) => game.end === 'won' && itemAt(game, headCell(snake))?.kind === 'exit',
  art: { exit: OPEN_GATE, closedExit: SHUT_GATE },
  painters: {
    exit: { paint: (layer, atlas, { x, y, size }) => layer.stamp(atlas.extra('exit'), x, y, 0, size) },
    closedExit: { paint: (layer, atlas, { x, y }) => layer.stamp(atlas.extra('closedExit'), x, y) },
  },
  cues: [
    cue(
      [note('woodblock', 440, 70, 0.3, 90), ...series(note('zither', 587, 480, 0.32, 120), 100, 784, 1175)],
      happened('changed', 'exit'),
    ),
  ],
  sign: () => placed({ scale: 1.2 }, ...OPEN_GATE),
};
