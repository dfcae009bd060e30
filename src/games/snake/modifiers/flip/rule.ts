import { reverse } from '../../rules/snake.ts';
import type { Modifier } from '../rule.ts';

/** Eating swaps head and tail. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  keepsTourClear: true,
  afterEating(game, { player }) {
    for (const snake of game.snakes) {
      // Two foods in one step flip it once.
      if (
        snake.player !== player ||
        game.events.some((event) => event.type === 'reversed' && event.seat === snake.seat)
      )
        continue;
      reverse(snake);
      game.events.push({ type: 'reversed', seat: snake.seat });
    }
  },
};
