import { DIRECTIONS } from '../../rules/grid.ts';
import { cellsOf, headCell, lengthOf } from '../../rules/snake.ts';
import type { MakeBot } from '../bot.ts';
import { Planner } from './planner.ts';
import { NO_EXIT, exitBetween, layStreets, onStreets } from './streets.ts';
import { Trail } from './trail.ts';

export const autopilot: MakeBot = (sight, seat) => {
  const snake = sight.snakes[seat]!;
  const trail = [true, false]
    .map((clockwise) => new Trail(layStreets(sight, clockwise)))
    .find((each) =>
      cellsOf(snake)
        .toReversed()
        .every((cell, index) => {
          const exit = exitBetween(each.streets, each.head, cell);
          if (index > 0 && (exit === NO_EXIT || !each.allows(exit, 1, 2 ** 30))) return false;
          each.step(cell);
          return true;
        }),
    )!;
  const { streets } = trail;
  const planner = new Planner(trail);
  return {
    choose() {
      trail.length = lengthOf(snake);
      if (planner.route.length === 0)
        planner.begin(sight.foods().map(({ cell }) => onStreets(streets, cell)));
      planner.improve();
      let next = planner.advance();
      if (next === streets.cells - 1 && sight.itemAt(streets.spare)) next = streets.spare;
      return DIRECTIONS.find((way) => sight.adjacent(headCell(snake), way) === next)!;
    },
    route: () => planner.route.toReversed(),
  };
};
