import type { Cell } from '../../../rules/grid.ts';
import { type Exit, type Streets, crossingFrom, otherExit, roundFrom } from './layout.ts';

const NEVER = -(2 ** 29);
const ALWAYS = 2 ** 29;
/** No route is longer than this many laps of the board. */
export const MOST_LAPS = 2;

/**
 * A snake on the streets, kept as the time at which its head last touched each cell and post.
 * Whatever was touched before the tail's time is clear. Steps can be tried and taken back.
 */
export class Trail {
  readonly cellTimes: Int32Array;
  readonly postTimes: Int32Array;
  head: Cell = 0;
  now = 0;
  length: number;
  /** How many of the latest steps are on trial. */
  tried = 0;
  /** The cell entered at each time, as a ring. */
  private readonly path: Int32Array;
  /** The three times that each step on trial overwrote. */
  private readonly overwritten: Int32Array;
  readonly streets: Streets;

  /** The body is given tail first. */
  constructor(streets: Streets, body: readonly Cell[]) {
    this.streets = streets;
    const { cells } = streets;
    this.length = body.length;
    this.cellTimes = new Int32Array(cells + 1).fill(NEVER);
    // Beyond the rim counts as body.
    this.cellTimes[cells] = ALWAYS;
    this.postTimes = new Int32Array(2 * cells).fill(NEVER);
    this.path = new Int32Array(2 ** Math.ceil(Math.log2((MOST_LAPS + 2) * cells)));
    this.overwritten = new Int32Array(3 * MOST_LAPS * cells);
    for (const cell of body) this.step(cell);
  }

  cellAt(time: number): Cell {
    return this.path[time & (this.path.length - 1)]!;
  }

  /** The time at which the head entered the cell where the tail will be, some steps from now. */
  tailTimeIn(steps: number): number {
    return this.now + steps - this.length + 1;
  }

  /** The head may follow the tail, but never turns into its neck. */
  canEnter(cell: Cell): boolean {
    return this.cellTimes[cell]! < Math.min(this.tailTimeIn(1), this.now - 1);
  }

  isAtFork(): boolean {
    const { targets } = this.streets;
    return this.canEnter(targets[roundFrom(this.head)]!) && this.canEnter(targets[crossingFrom(this.head)]!);
  }

  /** Food beside the tail in the spare cell must wait, since eating would keep the tail in the way. */
  canEatAt(cell: Cell): boolean {
    return this.cellTimes[cell]! < this.tailTimeIn(0) || this.length === this.streets.tourLength;
  }

  /** Whether an exit comes back to a post that was touched since a given time. */
  closesLoop(exit: Exit, since: number): boolean {
    return this.postTimes[this.streets.postsAhead[exit]!]! >= since;
  }

  /** Whether an exit is clear once the tail is at a time, and closes no loop that it could avoid. */
  isOpen(exit: Exit, tailTime: number, loopsSince: number): boolean {
    const { targets } = this.streets;
    return (
      this.cellTimes[targets[exit]!]! < tailTime &&
      (!this.closesLoop(exit, loopsSince) || this.cellTimes[targets[otherExit(exit)]!]! > tailTime)
    );
  }

  step(cell: Cell): void {
    this.tryStep(cell);
    this.tried = 0;
  }

  tryStep(cell: Cell): void {
    const { overwritten, cellTimes, postTimes, path } = this;
    const meeting = this.streets.posts[roundFrom(cell)]!;
    const centre = this.streets.posts[crossingFrom(cell)]!;
    const at = 3 * this.tried++;
    overwritten[at] = cellTimes[cell]!;
    overwritten[at + 1] = postTimes[meeting]!;
    overwritten[at + 2] = postTimes[centre]!;
    cellTimes[cell] = postTimes[meeting] = postTimes[centre] = ++this.now;
    this.head = path[this.now & (path.length - 1)] = cell;
  }

  /** Takes back steps on trial, until only the first few are left. */
  rewindTo(tried: number): void {
    const { overwritten, cellTimes, postTimes } = this;
    const { posts } = this.streets;
    while (this.tried > tried) {
      const cell = this.cellAt(this.now--);
      const at = 3 * --this.tried;
      cellTimes[cell] = overwritten[at]!;
      postTimes[posts[roundFrom(cell)]!] = overwritten[at + 1]!;
      postTimes[posts[crossingFrom(cell)]!] = overwritten[at + 2]!;
    }
    this.head = this.cellAt(this.now);
  }

  /** The steps on trial, in order. */
  trial(): Cell[] {
    const cells: Cell[] = [];
    for (let time = this.now - this.tried + 1; time <= this.now; time++) cells.push(this.cellAt(time));
    return cells;
  }
}
