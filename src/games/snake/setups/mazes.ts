import { type Cell, DIRECTIONS, OUTSIDE, type Size, cellAt, neighbour, rowOf } from '../rules/grid.ts';

/** A straight wall between two points, each a share of the board's width and height. */
type Stroke = readonly [x1: number, y1: number, x2: number, y2: number];

/**
 * Each maze is drawn for the top half, and turned about the centre for the bottom, so that it
 * suits `mirror`.
 */
const MAZES = {
  pillars: [
    [0.2, 0.15, 0.2, 0.15],
    [0.5, 0.15, 0.5, 0.15],
    [0.8, 0.15, 0.8, 0.15],
    [0.35, 0.33, 0.35, 0.33],
    [0.65, 0.33, 0.65, 0.33],
  ],
  courtyard: [
    [0.2, 0.18, 0.38, 0.18],
    [0.2, 0.18, 0.2, 0.34],
    [0.62, 0.18, 0.8, 0.18],
    [0.8, 0.18, 0.8, 0.34],
  ],
  bamboo: [
    [0.2, 0.14, 0.2, 0.36],
    [0.5, 0, 0.5, 0.24],
    [0.8, 0.14, 0.8, 0.36],
  ],
  terraces: [
    [0, 0.14, 0.68, 0.14],
    [0.32, 0.33, 1, 0.33],
  ],
  pinwheel: [
    [0.34, 0, 0.34, 0.3],
    [0.6, 0.3, 1, 0.3],
  ],
  temple: [
    [0.2, 0.14, 0.8, 0.14],
    [0.34, 0.14, 0.34, 0.33],
    [0.66, 0.14, 0.66, 0.33],
  ],
} satisfies Record<string, Stroke[]>;

/** On a narrower board, a wall that touched an edge would close the way past. */
const NARROWEST_FOR_EDGES = 10;

export type MazeName = keyof typeof MAZES;
export const MAZE_NAMES = Object.keys(MAZES) as MazeName[];

/** Whether it is drawn the same in both mirrors. */
export function isMirrored(name: MazeName): boolean {
  const strokes: readonly Stroke[] = MAZES[name];
  return strokes.every(([x1, y1, x2, y2]) =>
    strokes.some((other) => other[0] + x2 === 1 && other[2] + x1 === 1 && other[1] === y1 && other[3] === y2),
  );
}

/**
 * The maze at this size, leaving the start's row, and its twin's, clear to run along. Rounding can move a wall
 * off the middle, which `reflects` makes up for.
 */
export function mazeWalls(name: MazeName, size: Size, startCell: Cell, reflects = false): Cell[] {
  const last = size.width * size.height - 1;
  const clearRows = [rowOf(size, startCell), rowOf(size, last - startCell)];
  const margin = Number(Math.min(size.width, size.height) < NARROWEST_FOR_EDGES);
  const scaled = (share: number, side: number) =>
    Math.max(margin, Math.min(side - 1 - margin, Math.round(share * (side - 1))));
  const walls = new Set<Cell>();
  const addPair = (x: number, y: number) => {
    for (const column of reflects ? [x, size.width - 1 - x] : [x])
      walls.add(cellAt(size, column, y)).add(last - cellAt(size, column, y));
  };
  const strokes: readonly Stroke[] = MAZES[name];
  for (const [x1, y1, x2, y2] of strokes) {
    for (let y = scaled(y1, size.height); y <= scaled(y2, size.height); y++) {
      for (let x = scaled(x1, size.width); x <= scaled(x2, size.width); x++)
        if (!clearRows.includes(y)) addPair(x, y);
    }
  }
  openDeadEnds(size, walls);
  // The very smallest boards have room for no more than this.
  if (walls.size === 0) addPair(1, clearRows.includes(1) ? 2 : 1);
  return [...walls].toSorted((a, b) => a - b);
}

/** On a small board, strokes come so close that they leave nooks. The walls around a nook go. */
function openDeadEnds(size: Size, walls: Set<Cell>): void {
  const sidesOf = (cell: Cell) =>
    DIRECTIONS.map((way) => neighbour(size, cell, way)).filter((side) => side !== OUTSIDE);
  const isNook = (cell: Cell) =>
    !walls.has(cell) && sidesOf(cell).filter((side) => !walls.has(side)).length < 2;
  for (let nooks: Cell[]; (nooks = [...walls].flatMap(sidesOf).filter(isNook)).length > 0;) {
    for (const side of nooks.flatMap(sidesOf)) walls.delete(side);
  }
}
