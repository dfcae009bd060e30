import { addItem, addSnake, isFree } from '../../rules/board.ts';
import { opposite } from '../../rules/grid.ts';
import { twinOf } from '../../rules/setup.ts';
import type { Modifier } from '../rule.ts';

/** A second snake mirrors the player's through the board's centre. Either may eat, and both grow. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  keepsTourClear: true,
  start(game) {
    const last = game.bodies.length - 1;
    addSnake(game, twinOf(game.setup, game.setup.starts[0]!), 0);
    // Both heads would enter the middle cell at once.
    if (last % 2 === 0 && isFree(game, last / 2)) addItem(game, { kind: 'wall', cell: last / 2 });
  },
  aim: (snake, turn) => (turn === undefined || snake.seat === snake.player ? turn : opposite(turn)),
  together(moves) {
    if (moves.some(({ grows }) => grows)) for (const move of moves) move.grows = true;
  },
  collide: (_game, outcome, _move, moves) =>
    outcome === 'pass' && moves.some((other) => other.outcome !== 'pass') ? 'wait' : outcome,
};
