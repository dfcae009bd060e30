import { itemAt } from '../../rules/board.ts';
import { crossingHooks } from '../../rules/crossings.ts';
import { type Cell, DX, neighbour, opposite } from '../../rules/grid.ts';
import { randomStream } from '../../rules/random.ts';
import type { ItemTable, Modifier } from '../rule.ts';

const LINES = ['vertical', 'horizontal'] as const;

const traits = {
  nature: 'harmless',
  isLit: false,
  isCrossing: true,
  /** `diagonal` is the cell at the block's opposite corner. */
  fields: {} as { line: (typeof LINES)[number]; diagonal: Cell },
} as const;

/** A block is a `lane` at its top left, and three of `laneCell`. */
export const items = { lane: traits, laneCell: { ...traits, isUnlisted: true } } satisfies ItemTable;

/** Every second food adds a line through a 2×2 block. A head that crosses it comes out in the other lane. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  ...crossingHooks({
    kind: 'lane',
    sideCells: 2,
    itemsOn({ setup, eaten }, cells) {
      const line = LINES[randomStream(setup.seed, 'lane line', eaten)(LINES.length)]!;
      return cells.map((cell, index) => ({
        kind: index === 0 ? 'lane' : 'laneCell',
        cell,
        line,
        diagonal: cells.at(-1 - index)!,
      }));
    },
  }),
  detour(game, cell, direction) {
    const [from, to] = [itemAt(game, neighbour(game.setup, cell, opposite(direction))), itemAt(game, cell)];
    // No block touches another, so two of their cells side by side are of the same one.
    if (!from || !to || !('line' in from && 'line' in to)) return cell;
    return (from.line === 'vertical') === (DX[direction] !== 0) ? from.diagonal : cell;
  },
  reportItem: (item) => item.kind === 'lane' && { line: item.line },
};
