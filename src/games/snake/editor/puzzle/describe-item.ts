import type { Cell } from '../../rules/grid.ts';
import type { Setup } from '../../rules/setup.ts';
import { isMeal, isPiece, isPortal } from './pieces.ts';
import { puzzleEditorWords as text } from './words.ts';

/** By direction. A screen reader names these in its own language. */
const ARROWS = '↑→↓←';

/** The item on a cell, if there is one, for a screen reader. */
export function describeItem({ placed = [] }: Setup, cell: Cell): string | undefined {
  const item = placed.find((each) => each.cell === cell);
  if (!item || !isPiece(item.kind)) return undefined;
  const { number = [], guards = [] } = isMeal(item) ? item : {};
  return [
    text.pieces[isPortal(item, placed) ? 'portal' : item.kind],
    number,
    item.kind === 'arrow' ? ARROWS[item.direction] : [],
    guards.map((side) => `${text.pieces.guard} ${ARROWS[side]}`),
  ]
    .flat()
    .join(' ');
}
