import { type Cell, DIRECTIONS, type Direction, OUTSIDE } from '../../../rules/grid.ts';
import { randomStream } from '../../../rules/random.ts';
import { headCell, isIntoNeck } from '../../../rules/snake.ts';
import type { MakeBot } from '../../bot.ts';
import { Course } from '../planned-route.ts';
import { wayBetween } from '../way.ts';
import { Obstacles } from './obstacles.ts';
import { Survey } from './pathfinder.ts';
import { ENDLESS, roomJudge } from './room.ts';
import { errandsIn } from './targets.ts';

/** After this many steps for each cell without a meal, it takes any risk, so that the run can end. */
const PATIENCE_STEPS_PER_CELL = 8;

/** For any board: the shortest route to food that leaves a way out, or else a step that bides its time. */
export const improviser: MakeBot = (sight, seat) => {
  const snake = sight.snakes[seat]!;
  const survey = new Survey(sight);
  const obstacles = new Obstacles(sight);
  const roomAfter = roomJudge(sight, snake, survey, obstacles);
  const course = new Course(snake);
  const draw = randomStream(0, 'improviser', 0);
  let lastMeal = { eaten: -1, step: 0 };

  function isStarving(): boolean {
    if (snake.eaten !== lastMeal.eaten) lastMeal = { eaten: snake.eaten, step: sight.steps() };
    return sight.steps() - lastMeal.step > PATIENCE_STEPS_PER_CELL * sight.bodies.length;
  }

  function safeWays(): Direction[] {
    const under = sight.itemAt(headCell(snake));
    if (under?.kind === 'arrow' && !isIntoNeck(snake, under.direction)) return [under.direction];
    const passing = DIRECTIONS.filter((way) => sight.outcomeOf(seat, way) === 'pass');
    const nextLink = passing.filter((way) => !isIntoNeck(snake, way));
    // With no way on, the neck passes only where the rules let a snake turn back.
    return nextLink.length > 0 ? nextLink : passing;
  }

  function routeToErrand(ways: readonly Direction[]): Cell[] | undefined {
    const head = headCell(snake);
    const errands = errandsIn(sight, survey);
    const push = errands.find(({ cell }) => cell === head)?.push;
    if (push && ways.includes(push.way)) return [sight.adjacent(head, push.way)];
    const goals = errands.map(({ cell }) => cell);
    const keptClear = errands.flatMap((errand) => errand.push?.onto ?? []);
    return survey.route(
      head,
      (cell, way, steps) =>
        obstacles.allows(cell, way, steps) && (steps > 1 || ways.includes(way)) && !keptClear.includes(cell),
      (cell) => goals.includes(cell),
    );
  }

  /** A step with the most room after it. Chance breaks ties, so that it does not circle in one rut. */
  function bide(ways: readonly Direction[]): Cell[] {
    const cells = ways.map((way) => sight.adjacent(headCell(snake), way));
    const rooms = cells.map((cell) =>
      obstacles.clearAt[cell]! > 1 ? 0 : roomAfter([cell], 0) + roomAfter([cell], 1),
    );
    const best = cells.filter((_, index) => rooms[index] === Math.max(...rooms));
    return best.length > 0 ? [best[draw(best.length)]!] : [];
  }

  return {
    choose() {
      obstacles.look();
      const ways = safeWays();
      const errand = routeToErrand(ways);
      const takesRisks = isStarving();
      const route = errand && (takesRisks || roomAfter(errand, 1) === ENDLESS) ? errand : bide(ways);
      course.set(route);
      return wayBetween(sight, headCell(snake), route[0] ?? OUTSIDE) ?? snake.heading;
    },
    route: () => course.ahead(),
  };
};
