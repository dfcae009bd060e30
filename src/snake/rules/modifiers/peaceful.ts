import { lengthOf } from '../snake.ts';
import type { Modifier } from './modifier.ts';

/** Nothing ends the run: the snake crosses bodies and waits at anything solid, until it could fill the board. */
export const peaceful: Modifier = {
  meet(_game, outcome) {
    return outcome === 'pass' || outcome === 'self' || outcome === 'rival' ? 'pass' : 'wait';
  },
  afterEating(game, snake) {
    if (lengthOf(snake) >= game.bodies.length - game.setup.walls.length) game.end ??= 'won';
  },
};
