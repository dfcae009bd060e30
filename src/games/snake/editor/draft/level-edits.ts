/** Changes to a setup. Each keeps the walls in reading order and the whole start on the board. */
import { type Cell, type Size, DX, DY, cellAt, columnOf, rowOf, turned } from '../../rules/grid.ts';
import type { Setup } from '../../rules/setup.ts';
import { withItems } from '../puzzle/puzzle-edits.ts';

/** How the paper is folded, so that one cut goes through two layers or four. */
export const FOLDS = ['off', 'across', 'down', 'both'] as const;
export type Fold = (typeof FOLDS)[number];

export const foldsAcross = (fold: Fold) => fold === 'across' || fold === 'both';
export const foldsDown = (fold: Fold) => fold === 'down' || fold === 'both';

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

export const nearestCell = (size: Size, x: number, y: number) =>
  cellAt(size, clamp(x, 0, size.width - 1), clamp(y, 0, size.height - 1));

/** The cells of a straight stroke, since a quick finger skips some. */
export function cellsBetween(size: Size, from: Cell, to: Cell): Cell[] {
  const [x, y] = [columnOf(size, from), rowOf(size, from)];
  const [dx, dy] = [columnOf(size, to) - x, rowOf(size, to) - y];
  const span = Math.max(Math.abs(dx), Math.abs(dy), 1);
  return Array.from({ length: span + 1 }, (_, at) =>
    cellAt(size, x + Math.round((dx * at) / span), y + Math.round((dy * at) / span)),
  );
}

export function withReflections(size: Size, cells: readonly Cell[], fold: Fold): Cell[] {
  return cells.flatMap((cell) => {
    const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
    const columns = foldsAcross(fold) ? [x, size.width - 1 - x] : [x];
    const rows = foldsDown(fold) ? [y, size.height - 1 - y] : [y];
    return columns.flatMap((column) => rows.map((row) => cellAt(size, column, row)));
  });
}

export function addWalls(setup: Setup, cells: readonly Cell[]): Setup {
  return { ...setup, walls: [...new Set([...setup.walls, ...cells])].toSorted((a, b) => a - b) };
}

export function removeWalls(setup: Setup, cells: readonly Cell[]): Setup {
  const removed = new Set(cells);
  return { ...setup, walls: setup.walls.filter((cell) => !removed.has(cell)) };
}

/** The head goes as near to the place as leaves room for the tail. */
function startAt(setup: Setup, x: number, y: number, heading = setup.starts[0]!.heading): Setup {
  const length = Math.min(setup.starts[0]!.length, DX[heading] ? setup.width : setup.height);
  const fit = (at: number, side: number, forward: number) =>
    clamp(at, Math.max(0, forward * (length - 1)), side - 1 + Math.min(0, forward * (length - 1)));
  const head = cellAt(setup, fit(x, setup.width, DX[heading]), fit(y, setup.height, DY[heading]));
  return { ...setup, starts: [{ head, heading, length }] };
}

export const placeStart = (setup: Setup, cell: Cell) =>
  startAt(setup, columnOf(setup, cell), rowOf(setup, cell));

export function turnStart(setup: Setup): Setup {
  const { head, heading } = setup.starts[0]!;
  return startAt(setup, columnOf(setup, head), rowOf(setup, head), turned(heading, 1));
}

export const withLength = (setup: Setup, length: number) =>
  placeStart({ ...setup, starts: [{ ...setup.starts[0]!, length }] }, setup.starts[0]!.head);

/** The top left corner stays put. */
export function resize(setup: Setup, { width, height }: Size): Setup {
  const fits = (cell: Cell) => columnOf(setup, cell) < width && rowOf(setup, cell) < height;
  const moved = (cell: Cell) => cellAt({ width, height }, columnOf(setup, cell), rowOf(setup, cell));
  const walls = setup.walls.filter(fits).map(moved);
  const items = setup.placed?.flatMap((item) =>
    fits(item.cell) ? [{ ...item, cell: moved(item.cell) }] : [],
  );
  const { head } = setup.starts[0]!;
  const cut = startAt({ ...setup, width, height, walls }, columnOf(setup, head), rowOf(setup, head));
  return items ? withItems(cut, items) : cut;
}
