/** A cell is its index in reading order. */
export type Cell = number;
export const OUTSIDE: Cell = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Clockwise from up, so that turning is addition. */
export type Direction = 0 | 1 | 2 | 3;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT] as const;
export const DIRECTION_NAMES = ['up', 'right', 'down', 'left'] as const;
export const DX = [0, 1, 0, -1] as const;
export const DY = [-1, 0, 1, 0] as const;

export const directionNamed = (name: unknown) => DIRECTIONS.find((each) => DIRECTION_NAMES[each] === name);
export const turned = (direction: number, quarterTurns: number) =>
  ((direction + quarterTurns) & 3) as Direction;
export const opposite = (direction: Direction) => turned(direction, 2);

export const cellAt = (size: Size, x: number, y: number): Cell => y * size.width + x;
export const columnOf = (size: Size, cell: Cell) => cell % size.width;
export const rowOf = (size: Size, cell: Cell) => (cell / size.width) | 0;

export function neighbour(size: Size, cell: Cell, direction: Direction): Cell {
  const next = cell + DX[direction] + DY[direction] * size.width;
  if (direction === RIGHT) return columnOf(size, next) === 0 ? OUTSIDE : next;
  if (direction === LEFT) return columnOf(size, cell) === 0 ? OUTSIDE : next;
  return next < 0 || next >= size.width * size.height ? OUTSIDE : next;
}

/** As `neighbour`, on a board whose opposite edges join. */
export function wrappedNeighbour(size: Size, cell: Cell, direction: Direction): Cell {
  const x = columnOf(size, cell) + DX[direction] + size.width;
  const y = rowOf(size, cell) + DY[direction] + size.height;
  return cellAt(size, x % size.width, y % size.height);
}

export function distance(size: Size, a: Cell, b: Cell): number {
  return Math.abs(columnOf(size, a) - columnOf(size, b)) + Math.abs(rowOf(size, a) - rowOf(size, b));
}
