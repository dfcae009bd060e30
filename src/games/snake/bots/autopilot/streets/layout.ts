/**
 * The board as one-way streets. It is cut into blocks of 2×2 cells, three deep along an odd side.
 * From each cell a snake may carry on round its block, or cross into the block beside it.
 *
 * Cells pair up to share their two targets, and no other cell leads to either. So the body can
 * block only one of the head's exits, and a snake that lies on the streets is never trapped.
 */
import {
  type Cell,
  type Direction,
  DOWN,
  LEFT,
  OUTSIDE,
  RIGHT,
  type Size,
  UP,
  cellAt,
  columnOf,
  neighbour,
  rowOf,
  turned,
  wrappedNeighbour,
} from '../../../rules/grid.ts';

/** A way out of a cell: twice the cell to go round its block, and one more to cross. */
export type Exit = number;
export const NO_EXIT: Exit = -1;

export const roundFrom = (cell: Cell): Exit => cell << 1;
export const crossingFrom = (cell: Cell): Exit => (cell << 1) | 1;
export const otherExit = (exit: Exit): Exit => exit ^ 1;
export const sourceOf = (exit: Exit): Cell => exit >> 1;

export interface Streets {
  readonly cells: number;
  /** The length of a tour: every cell but the spare. */
  readonly tourLength: number;
  /** Where each exit leads. One that would leave the board leads to `cells`. */
  readonly targets: Int32Array;
  /** The two exits that lead into each cell, indexed like those that leave it. */
  readonly entries: Int32Array;
  /**
   * Each cell touches two posts, indexed like its exits: the point where blocks meet (the whole
   * rim is one), and its block's centre. An exit swaps the post of its own kind for another,
   * and a body that comes back to a post it is still touching has closed a loop round part of the board.
   */
  readonly posts: Int32Array;
  /** The post that each exit arrives at. */
  readonly postsAhead: Int32Array;
  /** On an odd×odd board, the cell that no street visits. It may stand in for the last cell. */
  readonly spare: Cell;
}

type Board = Size & { readonly joinsEdges?: boolean };

const RIM = 0;

/** The first and last line of the block that holds a row or column. */
function spanOf(line: number, lines: number): [number, number] {
  const first = Math.min(line & ~1, (lines & ~1) - 2);
  return [first, first + 3 === lines ? first + 2 : first + 1];
}

function clockwiseFrom(size: Size, x: number, y: number): { way: Direction; centre: Cell } {
  const [left, right] = spanOf(x, size.width);
  const [top, bottom] = spanOf(y, size.height);
  const centre = cellAt(size, left, top);
  if (y === top && x < right) return { way: RIGHT, centre };
  if (x === right && y < bottom) return { way: DOWN, centre };
  return { way: y === bottom && x > left ? LEFT : UP, centre };
}

function meetingPoint(size: Board, x: number, y: number): number {
  if (!size.joinsEdges && (x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1)) return RIM;
  // The middle line of a deep block has meeting points of its own.
  const snap = (line: number, lines: number) =>
    line === lines - 1 ? 0 : lines & 1 && line === lines - 2 ? line : (line + 1) & ~1;
  return cellAt(size, snap(x, size.width), snap(y, size.height));
}

/** No street crosses an edge of the spare's block, since the spare could not stand in for the corner there. */
function acrossFrom(size: Board, cell: Cell, way: Direction, spare: Cell): Cell {
  const wrapped = wrappedNeighbour(size, cell, way);
  const isBySpare = (each: Cell) =>
    spare !== OUTSIDE && columnOf(size, each) >= size.width - 3 && rowOf(size, each) >= size.height - 3;
  return size.joinsEdges && !isBySpare(cell) && !isBySpare(wrapped) ? wrapped : neighbour(size, cell, way);
}

export function layStreets(size: Board, clockwise: boolean): Streets {
  const cells = size.width * size.height;
  const spare = cells & 1 ? cells - size.width - 2 : OUTSIDE;
  const targets = new Int32Array(2 * cells).fill(cells);
  const entries = new Int32Array(2 * cells).fill(NO_EXIT);
  const posts = new Int32Array(2 * cells);
  const join = (from: Cell, to: Cell, kind: number) => {
    const [source, target] = clockwise ? [from, to] : [to, from];
    targets[roundFrom(source) + kind] = target;
    entries[roundFrom(target) + kind] = roundFrom(source) + kind;
  };

  for (let cell = 0; cell < cells; cell++) {
    if (cell === spare) continue;
    const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
    const { way, centre } = clockwiseFrom(size, x, y);
    const across = acrossFrom(size, cell, turned(way, -1), spare);
    join(cell, neighbour(size, cell, way), 0);
    if (across !== OUTSIDE) join(cell, across, 1);
    posts[roundFrom(cell)] = meetingPoint(size, x, y);
    posts[crossingFrom(cell)] = cells + centre;
  }
  const postsAhead = targets.map((target, exit) => posts[roundFrom(target) + (exit & 1)] ?? RIM);
  return { cells, tourLength: cells & ~1, targets, entries, posts, postsAhead, spare };
}

/** Maps the spare to the last cell, which it stands in for. Any other cell maps to itself. */
export const onStreets = ({ spare, cells }: Streets, cell: Cell) => (cell === spare ? cells - 1 : cell);

export const leadsTo = ({ targets }: Streets, from: Cell, to: Cell) =>
  targets[roundFrom(from)] === to || targets[crossingFrom(from)] === to;
