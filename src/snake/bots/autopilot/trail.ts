import type { Cell } from '../../rules/grid.ts';
import { type Exit, type Streets, otherExit, roundFrom } from './streets.ts';

const NEVER = -(2 ** 29);
const ALWAYS = 2 ** 30 - 1;

/**
 * A snake on the streets, kept as the time at which its head last touched each cell and post.
 * Steps can be tried and taken back.
 */
export class Trail {
  readonly streets: Streets;
  readonly cellTimes: Int32Array;
  readonly postTimes: Int32Array;
  head: Cell = 0;
  now = 0;
  length = 0;
  /** For each step on trial: the head before it, and the three times that it overwrote. */
  private readonly undo: Int32Array;
  private undoSize = 0;

  constructor(streets: Streets) {
    this.streets = streets;
    this.cellTimes = new Int32Array(streets.cells + 1).fill(NEVER);
    // Beyond the rim counts as body, which forces the other exit.
    this.cellTimes[streets.cells] = ALWAYS;
    this.postTimes = new Int32Array(2 * streets.cells).fill(NEVER);
    this.undo = new Int32Array(4 * (2 * streets.cells + 2));
  }

  /** When the tail's cell was entered, as of a time by which nothing more has been eaten. */
  tailTimeAt(time: number): number {
    return time - this.length + 1;
  }

  /**
   * Whether a body that lies on a tour still does after this exit. It does if it has no choice,
   * or if it arrives at a post that it is not touching already: that would close a loop.
   */
  allows(exit: Exit, tailTime: number, loopTime: number): boolean {
    const { targets, postsAhead } = this.streets;
    return (
      this.cellTimes[targets[exit]!]! < tailTime &&
      (this.postTimes[postsAhead[exit]!]! < loopTime || this.cellTimes[targets[otherExit(exit)]!]! > tailTime)
    );
  }

  tryStep(cell: Cell): void {
    const { undo, cellTimes, postTimes } = this;
    const meeting = this.streets.posts[roundFrom(cell)]!;
    const centre = this.streets.posts[roundFrom(cell) + 1]!;
    const at = this.undoSize;
    undo[at] = this.head;
    undo[at + 1] = cellTimes[cell]!;
    undo[at + 2] = postTimes[meeting]!;
    undo[at + 3] = postTimes[centre]!;
    this.undoSize = at + 4;
    this.head = cell;
    cellTimes[cell] = postTimes[meeting] = postTimes[centre] = ++this.now;
  }

  /** Takes back every step on trial. */
  rewind(): void {
    const { undo, cellTimes, postTimes } = this;
    const { posts } = this.streets;
    let cell = this.head;
    for (let at = this.undoSize - 4; at >= 0; at -= 4) {
      cellTimes[cell] = undo[at + 1]!;
      postTimes[posts[roundFrom(cell)]!] = undo[at + 2]!;
      postTimes[posts[roundFrom(cell) + 1]!] = undo[at + 3]!;
      cell = undo[at]!;
    }
    this.head = cell;
    this.now -= this.undoSize >> 2;
    this.undoSize = 0;
  }

  step(cell: Cell): void {
    this.tryStep(cell);
    this.undoSize = 0;
  }
}
