import { type Cell, DIRECTIONS, type Direction, OUTSIDE } from '../../../rules/grid.ts';
import type { Sight } from '../../bot.ts';

/** Whether a head may enter a cell, this way, as its nth step. */
export type Passable = (cell: Cell, way: Direction, steps: number) => boolean;

/** Breadth-first search by the rules of the board's edges and detours. */
export class Pathfinder {
  private readonly neighbours: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  /** How many cells the latest search reached. */
  reached = 0;

  constructor(private readonly sight: Sight) {
    const cells = sight.bodies.length;
    this.neighbours = new Int32Array(4 * cells).map((_, at) => sight.adjacent(at >> 2, DIRECTIONS[at & 3]!));
    this.cameFrom = new Int32Array(cells);
    this.queue = new Int32Array(cells);
  }

  /** The cells of a shortest route to a goal, without the one that it starts from. */
  route(
    start: Cell,
    isPassable: Passable,
    isGoal: (cell: Cell, steps: number) => boolean,
  ): Cell[] | undefined {
    const { sight, neighbours, cameFrom, queue } = this;
    cameFrom.fill(OUTSIDE);
    cameFrom[start] = queue[0] = start;
    this.reached = 1;
    for (let at = 0, steps = 1; at < this.reached; steps++) {
      for (const end = this.reached; at < end; at++) {
        for (const way of DIRECTIONS) {
          const cell = sight.hasDetours ? sight.adjacent(queue[at]!, way) : neighbours[4 * queue[at]! + way]!;
          if (cell === OUTSIDE || cameFrom[cell] !== OUTSIDE || !isPassable(cell, way, steps)) continue;
          cameFrom[cell] = queue[at]!;
          if (isGoal(cell, steps)) return this.routeBetween(start, cell);
          queue[this.reached++] = cell;
        }
      }
    }
    return undefined;
  }

  private routeBetween(start: Cell, end: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let cell = end; cell !== start; cell = this.cameFrom[cell]!) cells.push(cell);
    return cells.toReversed();
  }
}
