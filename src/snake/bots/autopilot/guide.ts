import type { Cell } from '../../rules/grid.ts';
import { NO_EXIT, roundFrom, sourceOf } from './streets.ts';
import type { Trail } from './trail.ts';

export const FAR = 2 ** 20;

/** Each cell's distance from food, by the streets that will be open to a head that eats at a set time. */
export class Guide {
  readonly distances: Int32Array;
  private readonly trail: Trail;
  private readonly queue: Int32Array;

  constructor(trail: Trail) {
    this.trail = trail;
    this.distances = new Int32Array(trail.streets.cells + 1);
    this.queue = new Int32Array(trail.streets.cells + 1);
  }

  /** Returns the number of cells that it visited. */
  aim(foods: readonly Cell[], steps: number, loopTime: number): number {
    const { trail, distances, queue } = this;
    const { entries } = trail.streets;
    const lastTailTime = trail.tailTimeAt(trail.now + steps);
    const firstTailTime = trail.tailTimeAt(trail.now + 1);
    distances.fill(FAR);
    let size = 0;
    for (const food of foods) {
      if (distances[food] === FAR) queue[size++] = food;
      distances[food] = 0;
    }
    for (let read = 0; read < size; read++) {
      const cell = queue[read]!;
      const distance = distances[cell]!;
      if (distance > steps + 6) break;
      // The tail stays put on the step that eats.
      const tailTime = Math.max(firstTailTime, lastTailTime - (distance || 1));
      for (let kind = 0; kind < 2; kind++) {
        const exit = entries[roundFrom(cell) + kind]!;
        if (exit === NO_EXIT || distances[sourceOf(exit)] !== FAR || !trail.allows(exit, tailTime, loopTime))
          continue;
        distances[sourceOf(exit)] = distance + 1;
        queue[size++] = sourceOf(exit);
      }
    }
    return size;
  }
}
