import { roundFrom, otherExit } from './streets.ts';
import type { Trail } from './trail.ts';

const END = -1;

/** How soon the head could be at each cell, if it could wait anywhere for the tail to make way. */
export class Forecast {
  toFood = 0;
  mean = 0;
  work = 0;
  private readonly trail: Trail;
  private readonly isFood: Uint8Array;
  private readonly reached: Uint8Array;
  /** A linked list of exits for each number of steps. */
  private readonly firstDue: Int32Array;
  private readonly nextDue: Int32Array;
  private readonly queue: Int32Array;

  constructor(trail: Trail, isFood: Uint8Array) {
    const { cells } = trail.streets;
    this.trail = trail;
    this.isFood = isFood;
    this.reached = new Uint8Array(cells + 1);
    this.firstDue = new Int32Array(2 * cells + 2);
    this.nextDue = new Int32Array(2 * cells);
    this.queue = new Int32Array(cells + 1);
  }

  run(untilFood: boolean, limit: number, grace: number): number {
    const { trail, reached, firstDue, nextDue, queue, isFood } = this;
    const { cellTimes, postTimes, now, length } = trail;
    const { targets, postsAhead, cells, tourLength } = trail.streets;
    const tailTime = trail.tailTimeAt(now);
    const free = tourLength - length;
    if (free <= 0 && !untilFood) return 0;
    reached.fill(0);
    reached[cells] = 1;
    firstDue.fill(END, 0, length + 2);
    let unreached = free;
    let total = 0;
    let read = 0;
    let size = 0;
    queue[size++] = trail.head;
    const most = untilFood ? Infinity : limit * free;
    for (let steps = 1; (untilFood || unreached > 0) && total < most; steps++) {
      total += unreached;
      const tailThen = tailTime + steps - 1;
      const end = size;
      for (; read < end; read++) {
        const round = roundFrom(queue[read]!);
        for (let exit = round; exit < round + 2; exit++) {
          const cell = targets[exit]!;
          if (reached[cell]) continue;
          let wait = cellTimes[cell]! - tailThen;
          const loop = postTimes[postsAhead[exit]!]! - tailThen - grace;
          if (loop > wait && loop > 0 && cellTimes[targets[otherExit(exit)]!]! <= tailThen + 1) wait = loop;
          if (wait <= 0) {
            reached[cell] = 1;
            queue[size++] = cell;
          } else {
            nextDue[exit] = firstDue[steps + wait]!;
            firstDue[steps + wait] = exit;
          }
        }
      }
      if (steps <= length) {
        for (let exit = firstDue[steps]!; exit !== END; exit = nextDue[exit]!) {
          const cell = targets[exit]!;
          if (reached[cell]) continue;
          reached[cell] = 1;
          queue[size++] = cell;
        }
      } else if (size === end) break;
      for (let at = end; at < size; at++) {
        const cell = queue[at]!;
        if (untilFood) {
          if (isFood[cell]) {
            this.work += size;
            return steps;
          }
        } else if (cellTimes[cell]! < tailTime) unreached--;
      }
    }
    this.work += size;
    return untilFood ? 1 : total / free;
  }
}
