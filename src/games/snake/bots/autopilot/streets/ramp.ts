/** Gets a snake that someone else has steered back onto the streets. */
import type { Cell } from '../../../rules/grid.ts';
import { type Snake, cellOf, cellsOf } from '../../../rules/snake.ts';
import { type Exit, type Streets, crossingFrom, leadsTo, onStreets, roundFrom } from './layout.ts';
import { Trail } from './trail.ts';

/** The search may try this many steps more than it needs. */
const SPARE_TRIES = 1000;

/** How many segments the tail must leave before the whole body lies on the streets. */
export function straySegments(streets: Streets, snake: Snake): number {
  const seen = new Set<Cell>();
  for (let segment = snake.head; segment > snake.tail; segment--) {
    const cell = onStreets(streets, cellOf(snake, segment));
    const before = onStreets(streets, cellOf(snake, segment - 1));
    if (seen.add(cell).has(before) || !leadsTo(streets, before, cell)) return segment - snake.tail;
  }
  return 0;
}

/** A drive along the streets that lasts until the stray segments have gone. Empty if it finds none. */
export function rampOnto(streets: Streets, snake: Snake, foods: readonly Cell[]): Cell[] {
  const trail = new Trail(streets, cellsOf(snake).toReversed());
  const stepsNeeded = straySegments(streets, snake);
  const loops = (exit: Exit) => Number(trail.closesLoop(exit, trail.tailTimeIn(1)));
  // A meal would hold the tail back, and put a new food in an unknown place.
  const isClear = (cell: Cell) => trail.canEnter(cell) && !foods.includes(cell);
  const options = () =>
    [roundFrom(trail.head), crossingFrom(trail.head)]
      .toSorted((a, b) => loops(b) - loops(a))
      .map((exit) => streets.targets[exit]!)
      .filter(isClear);

  /** For each step on trial and the next, the cells not yet tried there. The better comes last. */
  const untried = [options()];
  for (let tries = stepsNeeded + SPARE_TRIES; tries > 0 && untried.length > 0; tries--) {
    const cell = untried.at(-1)!.pop();
    if (cell === undefined) {
      untried.pop();
      trail.rewindTo(Math.max(0, trail.tried - 1));
      continue;
    }
    trail.tryStep(cell);
    if (trail.tried >= stepsNeeded) return trail.trial();
    untried.push(options());
  }
  return [];
}
