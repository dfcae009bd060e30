import type { Cell } from '../../../rules/grid.ts';
import { crossingFrom, roundFrom } from './layout.ts';
import type { Trail } from './trail.ts';

/** A flood from the head: how soon it could be in each cell, if it could wait anywhere for the tail. */
export class Forecast {
  /** How many cells all its floods have reached. */
  effort = 0;
  private readonly isMet: Uint8Array;
  private readonly queue: Int32Array;
  private reached = 0;
  private spreadFrom = 0;
  private readonly trail: Trail;

  constructor(trail: Trail) {
    this.trail = trail;
    this.isMet = new Uint8Array(trail.streets.cells + 1);
    this.queue = new Int32Array(trail.streets.cells + 1);
  }

  /** No route reaches any of these cells in fewer steps. */
  stepsTo(cells: readonly Cell[]): number {
    this.start();
    let steps = 0;
    do this.spread(this.trail.tailTimeIn(steps++));
    while (!cells.some((cell) => this.isMet[cell]));
    return steps;
  }

  /** The mean steps to a free cell, for a head that has just eaten. It gives up once past `limit`. */
  stepsToNextFood(limit: number): number {
    const { trail } = this;
    const free = trail.streets.tourLength - trail.length - 1;
    this.start();
    if (free <= 0) return 0;
    const tailTime = trail.tailTimeIn(-1);
    let total = 0;
    for (let unreached = free, steps = 0; unreached > 0 && total <= limit * free; steps++) {
      total += unreached;
      unreached -= this.spread(tailTime + steps, tailTime);
    }
    return total / free;
  }

  private start(): void {
    this.isMet.fill(0);
    this.queue[0] = this.trail.head;
    this.reached = 1;
    this.spreadFrom = 0;
  }

  /** One step, on which the tail leaves the cell of `tailTime`. Counts new cells last used before `freeBefore`. */
  private spread(tailTime: number, freeBefore = tailTime): number {
    const { trail, isMet, queue } = this;
    const { cellTimes } = trail;
    const { targets } = trail.streets;
    const end = this.reached;
    let size = end;
    let free = 0;
    // The flood met this cell earlier, and has been waiting for it.
    if (tailTime <= trail.now && isMet[trail.cellAt(tailTime)]) queue[size++] = trail.cellAt(tailTime);
    for (let at = this.spreadFrom; at < end; at++) {
      const from = queue[at]!;
      for (let exit = roundFrom(from); exit <= crossingFrom(from); exit++) {
        const cell = targets[exit]!;
        if (isMet[cell]) continue;
        isMet[cell] = 1;
        const time = cellTimes[cell]!;
        if (time <= tailTime) queue[size++] = cell;
        if (time < freeBefore) free++;
      }
    }
    this.effort += size - end;
    this.spreadFrom = end;
    this.reached = size;
    return free;
  }
}
