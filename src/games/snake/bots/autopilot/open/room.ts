import { type Cell, DIRECTIONS } from '../../../rules/grid.ts';
import { type Snake, cellOf, lengthOf } from '../../../rules/snake.ts';
import type { Sight } from '../../bot.ts';
import { Obstacles } from './obstacles.ts';
import type { Pathfinder } from './pathfinder.ts';

/** The room of a head that can get behind its own tail, and so circle for ever. */
export const ENDLESS = 2 ** 30;

/**
 * Judges a route by how many cells the head could reach after it. A meal on the way out holds the
 * tail back, so when `spareMeals` is 0 that way may not pass any food.
 */
export function roomJudge(sight: Sight, snake: Snake, pathfinder: Pathfinder, now: Obstacles) {
  const after = new Obstacles(sight);
  const { clearAt } = after;

  return (route: readonly Cell[], spareMeals: number): number => {
    const foods = sight.foods();
    const meal = foods.find(({ cell }) => cell === route.at(-1));
    const portal = meal && foods.find((food) => food !== meal && food.serving === meal.serving);
    const laid = portal ? route.with(-1, portal.cell) : route;
    const growth = Number(meal !== undefined);
    const length = lengthOf(snake) + growth;
    const tailSteps = route.length - growth;

    after.foresee(now, route.length, tailSteps);
    if (spareMeals === 0 || sight.teleports) {
      for (const food of foods) if (food.serving !== meal?.serving) after.block(food.cell);
    }
    const bodyAt = (index: number) => {
      const segment = snake.tail + tailSteps + index;
      return segment <= snake.head ? cellOf(snake, segment) : laid[segment - snake.head - 1]!;
    };
    const flips = meal !== undefined && sight.reversesOnMeal;
    for (let index = 0; index < length; index++) {
      if (clearAt[bodyAt(index)]! <= length) clearAt[bodyAt(index)] = flips ? length - index : index + 1;
    }
    if (sight.flanksBody && !flips) {
      for (let index = Math.max(0, length - 1 - route.length); index < length - 1; index++) {
        for (const way of DIRECTIONS) {
          const side = sight.adjacent(bodyAt(index), way);
          if (clearAt[side]! <= 0 && !sight.itemAt(side)) clearAt[side] = index + 2;
        }
      }
    }

    const wayOut = pathfinder.route(
      bodyAt(flips ? 0 : length - 1),
      (cell, way, steps) =>
        after.allows(cell, way, steps) && clearAt[cell]! <= Math.max(0, steps - spareMeals),
      (cell, steps) => clearAt[cell]! > 0 || steps > length,
    );
    return wayOut ? ENDLESS : pathfinder.reached;
  };
}
