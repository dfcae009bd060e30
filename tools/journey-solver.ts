/** A beam search over the real rules, a meal at a time: like a player, it does not plan for food to come. */
import { itemsOf } from '../src/games/snake/rules/board.ts';
import type { Game } from '../src/games/snake/rules/game.ts';
import { type Cell, type Direction, DIRECTIONS, opposite } from '../src/games/snake/rules/grid.ts';
import type { Setup } from '../src/games/snake/rules/setup.ts';
import { headCell, isIntoNeck } from '../src/games/snake/rules/snake.ts';
import { startGame } from '../src/games/snake/rules/start.ts';
import { step } from '../src/games/snake/rules/step.ts';
import { adjacent, isOpen } from '../src/games/snake/rules/terrain.ts';

const BEAM_WIDTH = 14;
const MOST_STEPS_TO_A_MEAL = 70;
/** How many ways to one meal are tried, when the shortest leads to a trap. */
const WAYS_TO_A_MEAL = 4;
const MOST_MEALS_TRIED = 150;
const FAR_STEPS = 99;
/** A push is worth more than the walk round the crate that it may cost. */
const PUSH_WEIGHT = 6;

interface Line {
  readonly game: Game;
  readonly turns: readonly Direction[];
}

/** Far quicker than `structuredClone`, since the setup and the items never change and can be shared. */
const copyOf = (game: Game): Game => ({
  ...game,
  snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice() })),
  bodies: game.bodies.slice(),
  owners: game.owners.slice(),
  items: new Map(game.items),
  hasItem: game.hasItem.slice(),
  kinds: Object.fromEntries(Object.entries(game.kinds).map(([kind, set]) => [kind, new Set<unknown>(set)])),
  foods: [...game.foods],
  notes: { ...game.notes, gaps: game.notes.gaps?.slice() },
  events: [],
});

/** Bodies move on, so they do not count. */
function stepsBetween(game: Game, from: readonly Cell[], to: readonly Cell[]): number {
  const reached = new Map(from.map((cell) => [cell, 0]));
  for (const [cell, steps] of reached) {
    if (to.includes(cell)) return steps;
    for (const way of DIRECTIONS) {
      const next = adjacent(game, cell, way);
      if (!reached.has(next) && isOpen(game, next)) reached.set(next, steps + 1);
    }
  }
  return FAR_STEPS;
}

const cellsOf = (items: readonly { cell: Cell }[]) => items.map(({ cell }) => cell);

/** Lower is nearer to the next meal. */
function workLeft(game: Game): number {
  const walkTo = (cells: Cell[]) => stepsBetween(game, game.snakes.map(headCell), cells);
  if (game.foods.length > 0) return walkTo(cellsOf(game.foods));
  const [crate] = itemsOf(game, 'crate');
  if (!crate) return FAR_STEPS + walkTo(cellsOf(itemsOf(game, 'key')));
  const goals = cellsOf(itemsOf(game, 'goal'));
  const afterPush = (way: Direction) =>
    PUSH_WEIGHT * stepsBetween(game, [adjacent(game, crate.cell, way)], goals) +
    walkTo([adjacent(game, crate.cell, opposite(way))]);
  const ways = DIRECTIONS.filter((way) => isOpen(game, adjacent(game, crate.cell, way)));
  return FAR_STEPS + Math.min(...ways.map(afterPush));
}

function* nextLink({ game, turns }: Line): Generator<Line> {
  for (const turn of DIRECTIONS) {
    if (isIntoNeck(game.snakes[0]!, turn)) continue;
    const next = copyOf(game);
    step(next, [turn]);
    // Nobody could plan a stagger.
    const isSound = (next.end ?? 'won') === 'won' && next.notes.staggerUntilStep === undefined;
    if (isSound) yield { game: next, turns: [...turns, turn] };
  }
}

/** The ways to the next meal, shortest first. */
function* meals(from: Line): Generator<Line> {
  let beam = [from];
  for (let steps = 0; steps < MOST_STEPS_TO_A_MEAL; steps++) {
    const distinct = new Map<string, Line & { work: number }>();
    for (const line of beam.flatMap((each) => [...nextLink(each)])) {
      const { snakes, eaten, foods, kinds } = line.game;
      const key = [
        headCell(snakes[0]!),
        snakes[0]!.heading,
        foods.length,
        cellsOf([...(kinds.crate ?? [])]),
      ].join();
      if (eaten > from.game.eaten) yield line;
      else if (!distinct.has(key)) distinct.set(key, { ...line, work: workLeft(line.game) });
    }
    beam = [...distinct.values()].toSorted((a, b) => a.work - b.work).slice(0, BEAM_WIDTH);
  }
}

/** The direction of each step of a win, if one is found. The setup's modifiers must have been loaded. */
export function solve(setup: Setup): readonly Direction[] | undefined {
  let mealsTried = 0;
  function finish(line: Line): Line | undefined {
    if (line.game.end) return line;
    if (++mealsTried > MOST_MEALS_TRIED) return undefined;
    let ways = 0;
    for (const meal of meals(line)) {
      const won = finish(meal);
      if (won || ++ways === WAYS_TO_A_MEAL) return won;
    }
    return undefined;
  }
  return finish({ game: startGame(setup), turns: [] })?.turns;
}
