import { reverse } from '../snake.ts';
import type { Modifier } from './modifier.ts';

/** Eating swaps head and tail. */
export const flip: Modifier = {
  afterEating(game, snake) {
    reverse(snake);
    game.events.push({ type: 'reversed', seat: snake.seat });
  },
};
