import { lengthOf } from '../snake.ts';
import type { Modifier } from './modifier.ts';

/** Nothing ends the run: the snake crosses bodies and waits at anything solid, until it could fill the board. */
export const modifier: Modifier = {
  meet: (_game, outcome) =>
    outcome === 'pass' || outcome === 'self' || outcome === 'rival' ? 'pass' : 'wait',
  afterEating(game) {
    const length = game.snakes.reduce((sum, snake) => sum + lengthOf(snake), 0);
    if (length >= game.bodies.length - (game.kinds.wall?.size ?? 0)) game.end ??= 'won';
  },
};
