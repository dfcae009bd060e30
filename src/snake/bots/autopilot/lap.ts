import type { Cell } from '../../rules/grid.ts';
import { type Exit, otherExit, roundFrom, sourceOf } from './streets.ts';
import type { Trail } from './trail.ts';

/**
 * A route through every cell that never meets the body, wherever on the streets that lies.
 *
 * Give each cell an exit, the body's where it has one, and the board falls into closed circuits
 * with the whole body on one. The head follows its own, and splices in each other that it passes.
 */
export function lapFrom(trail: Trail): Cell[] {
  const { streets, cellTimes } = trail;
  const { cells, targets, entries, tourLength } = streets;
  const exits = new Int32Array(cells).map((_, cell) => roundFrom(cell));
  const isJoined = new Uint8Array(cells + 1);
  isJoined[cells] = 1;

  /** Two cells share each pair of targets, so they change exits together. */
  const take = (exit: Exit) => {
    if (exits[sourceOf(exit)] === exit) return;
    const rival = entries[otherExit(roundFrom(targets[exit]!) + (exit & 1))]!;
    exits[sourceOf(exit)] = exit;
    exits[sourceOf(rival)] = otherExit(rival);
  };
  const join = (from: Cell) => {
    for (let cell = from; !isJoined[cell]; cell = targets[exits[cell]!]!) isJoined[cell] = 1;
  };

  const tailTime = trail.tailTimeAt(trail.now);
  for (let cell = 0; cell < cells; cell++) {
    const crossing = otherExit(roundFrom(cell));
    const time = cellTimes[cell]!;
    if (time >= tailTime && cellTimes[targets[crossing]!] === time + 1) take(crossing);
  }
  join(trail.head);

  const lap: Cell[] = [];
  for (let cell = trail.head; lap.length < tourLength; lap.push(cell)) {
    const aside = otherExit(exits[cell]!);
    if (!isJoined[targets[aside]!]) {
      join(targets[aside]!);
      take(aside);
    }
    cell = targets[exits[cell]!]!;
  }
  return lap;
}
