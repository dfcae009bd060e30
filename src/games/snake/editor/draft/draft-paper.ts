/** A board is cut from the top left of the largest one. Walls beyond its edges wait there until it grows. */
import { type Cell, type Size, cellAt, columnOf, rowOf } from '../../rules/grid.ts';
import { type Draft, LONGEST_DRAWN_SIDE } from './draft.ts';
import { resize } from './level-edits.ts';

const PAPER: Size = { width: LONGEST_DRAWN_SIDE, height: LONGEST_DRAWN_SIDE };

const moved = (cell: Cell, from: Size, to: Size) => cellAt(to, columnOf(from, cell), rowOf(from, cell));

/** Every wall, on the board or beyond it, as a cell of the paper. */
export const paperOf = ({ setup, offcuts = [] }: Draft): Cell[] => [
  ...setup.walls.map((cell) => moved(cell, setup, PAPER)),
  ...offcuts,
];

/** The draft, with these walls of the paper in place of its own. */
export function cutFrom(paper: readonly Cell[], { offcuts: _, ...draft }: Draft): Draft {
  const { setup } = draft;
  const isOnBoard = (cell: Cell) => columnOf(PAPER, cell) < setup.width && rowOf(PAPER, cell) < setup.height;
  const cells = paper.toSorted((a, b) => a - b);
  const walls = cells.filter(isOnBoard).map((cell) => moved(cell, PAPER, setup));
  const offcuts = cells.filter((cell) => !isOnBoard(cell));
  return { ...draft, setup: { ...setup, walls }, ...(offcuts.length > 0 && { offcuts }) };
}

export const resized = (draft: Draft, size: Size) =>
  cutFrom(paperOf(draft), { ...draft, setup: resize(draft.setup, size) });

export const cleared = (draft: Draft) => cutFrom([], draft);
