import { type Cell, DIRECTIONS, type Direction, OUTSIDE } from '../../../rules/grid.ts';
import { headCell, isIntoNeck } from '../../../rules/snake.ts';
import { botRandom } from '../../bot-random.ts';
import { type MakeBot, wayBetween } from '../../bot.ts';
import { PlannedRoute } from '../planned-route.ts';
import { Obstacles } from './obstacles.ts';
import { Pathfinder } from './pathfinder.ts';
import { ENDLESS, roomJudge } from './room.ts';
import { targetsIn } from './targets.ts';

/** After this many steps for each cell without a meal, it takes any risk, so that the run can end. */
const PATIENCE_STEPS_PER_CELL = 8;
/** After twice as long its plans are getting nowhere, and one step in this many is left to chance. */
const STRAYS_EVERY_STEPS = 3;

/** For any board: the shortest route to food that leaves a way out, or else the step with the most room. */
export const improviser: MakeBot = (sight, seat) => {
  const snake = sight.snakes[seat]!;
  const pathfinder = new Pathfinder(sight);
  const obstacles = new Obstacles(sight);
  const roomAfter = roomJudge(sight, snake, pathfinder, obstacles);
  const planned = new PlannedRoute(snake);
  const draw = botRandom('improviser');
  let lastMeal = { eaten: -1, step: 0 };

  /** It reaches 1 as patience runs out. */
  function hunger(): number {
    if (snake.eaten !== lastMeal.eaten) lastMeal = { eaten: snake.eaten, step: sight.steps() };
    return (sight.steps() - lastMeal.step) / (PATIENCE_STEPS_PER_CELL * sight.bodies.length);
  }

  function safeWays(): Direction[] {
    if (obstacles.forcedTurn !== undefined) return [obstacles.forcedTurn];
    const passing = DIRECTIONS.filter((way) => sight.outcomeOf(seat, way) === 'pass');
    const forward = passing.filter((way) => !isIntoNeck(snake, way));
    // With no way on, the neck passes only where the rules let a snake turn back.
    return forward.length > 0 ? forward : passing;
  }

  function routeToTarget(ways: readonly Direction[]): Cell[] | undefined {
    const head = headCell(snake);
    const candidates = targetsIn(sight, pathfinder);
    const push = candidates.find(({ cell }) => cell === head)?.push;
    if (push && ways.includes(push.way)) return [sight.adjacent(head, push.way)];
    const goals = candidates.map(({ cell }) => cell);
    const keptClear = candidates.flatMap((toTarget) => toTarget.push?.onto ?? []);
    return pathfinder.route(
      head,
      (cell, way, steps) =>
        obstacles.allows(cell, way, steps) && (steps > 1 || ways.includes(way)) && !keptClear.includes(cell),
      (cell) => goals.includes(cell),
    );
  }

  /** A step with the most room after it. Chance breaks ties, so that it does not repeat one loop for ever. */
  function stall(ways: readonly Direction[]): Cell[] {
    const cells = ways.map((way) => sight.adjacent(headCell(snake), way));
    const rooms = cells.map((cell) =>
      obstacles.clearAt[cell]! > 1 ? 0 : roomAfter([cell], 0) + roomAfter([cell], 1),
    );
    const best = cells.filter((_, index) => rooms[index] === Math.max(...rooms));
    return best.length > 0 ? [best[draw(best.length)]!] : [];
  }

  return {
    choose() {
      obstacles.look(snake);
      const ways = safeWays();
      if (hunger() > 2 && ways.length > 0 && draw(STRAYS_EVERY_STEPS) === 0) {
        planned.set([]);
        return ways[draw(ways.length)]!;
      }
      const toTarget = routeToTarget(ways);
      const takesRisks = hunger() > 1;
      const route = toTarget && (takesRisks || roomAfter(toTarget, 1) === ENDLESS) ? toTarget : stall(ways);
      planned.set(route);
      return wayBetween(sight, headCell(snake), route[0] ?? OUTSIDE) ?? snake.heading;
    },
    route: () => planned.ahead(),
  };
};
