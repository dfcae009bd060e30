import type { Cell } from '../../../rules/grid.ts';
import { NO_EXIT, crossingFrom, roundFrom, sourceOf } from './layout.ts';
import type { Trail } from './trail.ts';

const FAR = 2 ** 20;
/** The guide reaches this far beyond the head, for sampled routes that stray. */
const MARGIN_STEPS = 4;

/** Each cell's distance from food, by the exits that will be open to a head that eats on a given step. */
export class Guide {
  readonly distances: Int32Array;
  /** The step on which to eat, counted from the last one taken for real. */
  deadline = 0;
  /** Posts touched since this time are to be kept away from. */
  loopsSince = 0;
  /** How many cells it has ever given a distance. */
  effort = 0;
  private readonly queue: Int32Array;
  private readonly trail: Trail;

  constructor(trail: Trail) {
    this.trail = trail;
    this.distances = new Int32Array(trail.streets.cells + 1).fill(FAR);
    this.queue = new Int32Array(trail.streets.cells + 1);
  }

  /** A loop is tolerated if the tail will undo it within `loopSteps` of the meal. */
  aim(foods: readonly Cell[], deadline: number, loopSteps: number): void {
    const { trail, distances, queue } = this;
    const { entries } = trail.streets;
    const loopsSince = trail.tailTimeIn(deadline + loopSteps);
    distances.fill(FAR);
    let size = 0;
    for (const food of foods) {
      distances[food] = 0;
      queue[size++] = food;
    }
    for (let at = 0; at < size; at++) {
      const cell = queue[at]!;
      const distance = distances[cell]!;
      if (distance > Math.max(deadline, distances[trail.head]!) + MARGIN_STEPS) break;
      const tailTime = trail.tailTimeIn(Math.max(1, deadline - distance));
      for (let entry = roundFrom(cell); entry <= crossingFrom(cell); entry++) {
        const exit = entries[entry]!;
        if (exit === NO_EXIT || distances[sourceOf(exit)] !== FAR) continue;
        if (!trail.isOpen(exit, tailTime, loopsSince)) continue;
        distances[sourceOf(exit)] = distance + 1;
        queue[size++] = sourceOf(exit);
      }
    }
    this.deadline = deadline;
    this.loopsSince = loopsSince;
    this.effort += size;
  }
}
