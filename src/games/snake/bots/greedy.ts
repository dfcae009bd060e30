import { DIRECTIONS, OUTSIDE, distance } from '../rules/grid.ts';
import { headCell, isIntoNeck } from '../rules/snake.ts';
import type { MakeBot } from './bot.ts';

/** The `console` preset's demo: it turns toward the food, and does not look ahead. */
export const greedy: MakeBot = (sight, seat) => ({
  choose() {
    const snake = sight.snakes[seat]!;
    const costs = DIRECTIONS.map((way) => {
      const cell = sight.adjacent(headCell(snake), way);
      if (cell === OUTSIDE || isIntoNeck(snake, way)) return Infinity;
      const distances = sight.foods().map((food) => distance(sight, cell, food.cell));
      return Math.min(sight.width + sight.height, ...distances);
    });
    return DIRECTIONS[costs.indexOf(Math.min(...costs))]!;
  },
});
