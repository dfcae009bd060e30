import type { Cell } from '../../../rules/grid.ts';
import { type Exit, crossingFrom, otherExit, roundFrom, sourceOf } from './layout.ts';
import type { Trail } from './trail.ts';

/**
 * A closed tour from the head that never meets the body, wherever on the streets that lies.
 *
 * Give each cell an exit, the body's where it has one, and the board falls into closed circuits
 * with the whole body on one. The head follows its own, and splices in each other that it passes.
 */
export function lapFrom(trail: Trail): Cell[] {
  const { cells, targets, entries, tourLength } = trail.streets;
  const exits = new Int32Array(cells).map((_, cell) => roundFrom(cell));
  const isJoined = new Uint8Array(cells + 1);
  isJoined[cells] = 1;

  /** Two cells share each pair of targets, so they change exits together. */
  const useExit = (exit: Exit) => {
    if (exits[sourceOf(exit)] === exit) return;
    const rival = entries[otherExit(roundFrom(targets[exit]!) + (exit & 1))]!;
    exits[sourceOf(exit)] = exit;
    exits[sourceOf(rival)] = otherExit(rival);
  };
  const join = (from: Cell) => {
    for (let cell = from; !isJoined[cell]; cell = targets[exits[cell]!]!) isJoined[cell] = 1;
  };

  for (let time = trail.tailTimeIn(0); time < trail.now; time++) {
    const crossing = crossingFrom(trail.cellAt(time));
    if (targets[crossing] === trail.cellAt(time + 1)) useExit(crossing);
  }
  join(trail.head);

  const lap: Cell[] = [];
  for (let cell = trail.head; lap.length < tourLength; lap.push(cell)) {
    const aside = otherExit(exits[cell]!);
    if (!isJoined[targets[aside]!]) {
      join(targets[aside]!);
      useExit(aside);
    }
    cell = targets[exits[cell]!]!;
  }
  return lap;
}
