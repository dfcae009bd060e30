import type { Cell } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import { isFixed } from '../../rules/terrain.ts';
import { type MakeBot, type Sight, wayBetween } from '../bot.ts';
import { offRoad } from './off-road.ts';
import { PlannedRoute } from './planned-route.ts';
import { Driver } from './streets/driver.ts';
import { layStreets } from './streets/layout.ts';
import { rampOnto, straySegments } from './streets/ramp.ts';

const suitsStreets = ({ keepsPathsClear, snakes, trails, items }: Sight) =>
  snakes.length === 1 && !trails && keepsPathsClear && ![...items.values()].some(isFixed);

/** Drives on the streets where it can, and goes off road where it cannot. See docs/autopilot.md. */
export const autopilot: MakeBot = (sight, seat) => {
  const snake = sight.snakes[seat]!;
  const fallback = offRoad(sight, seat);
  if (!suitsStreets(sight)) return fallback;

  const layouts = [layStreets(sight, true), layStreets(sight, false)];
  const ramp = new PlannedRoute(snake);
  let driver: Driver | undefined;

  function startDriver(): Driver | undefined {
    const streets = layouts.find((each) => straySegments(each, snake) === 0);
    return streets && new Driver(sight, snake, streets);
  }

  function nextOnRamp(): Cell | undefined {
    const foods = sight.foods().map(({ cell }) => cell);
    const isUsable = (cells: Cell[]) => cells.length > 0 && !foods.some((food) => cells.includes(food));
    for (const streets of layouts) if (!isUsable(ramp.ahead())) ramp.set(rampOnto(streets, snake, foods));
    return ramp.ahead()[0];
  }

  return {
    choose() {
      if (!driver?.catchUp()) driver = startDriver();
      const next = driver ? driver.nextCell() : nextOnRamp();
      return next === undefined ? fallback.choose() : wayBetween(sight, headCell(snake), next)!;
    },
    route: () => driver?.route() ?? (ramp.ahead().length > 0 ? ramp.ahead() : fallback.route!()),
  };
};
