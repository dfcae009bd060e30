import { addItem, itemAt, itemsOf, removeItem } from '../../rules/board.ts';
import { drawFairCell, solidsChanged } from '../../rules/fairness.ts';
import type { Game } from '../../rules/game.ts';
import { type Cell, DIRECTIONS, OUTSIDE, neighbour, turned } from '../../rules/grid.ts';
import { adjacent, isOpen } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

export const items = { bridge: { nature: 'harmless', isLit: false } } satisfies ItemTable;

const MOST_BRIDGES = 6;

/** Every second food adds a bridge. A head that enters one lands on the cell beyond. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  detour: (game, cell, direction) =>
    itemAt(game, cell)?.kind === 'bridge' ? adjacent(game, cell, direction) : cell,
  afterEating(game) {
    if (game.setup.placed || game.eaten % 2 !== 0) return;
    const bridges = itemsOf(game, 'bridge');
    const cell = drawFairCell(game, 'bridge', game.eaten, (each) => hasRoom(game, each));
    if (cell === undefined) return;
    if (bridges.length >= MOST_BRIDGES) removeItem(game, bridges[0]!);
    addItem(game, { kind: 'bridge', cell });
  },
  afterStep(game) {
    if (game.servingsOwed > 0 && game.freeCells === 0)
      for (const bridge of itemsOf(game, 'bridge')) removeItem(game, bridge);
  },
  repair(game) {
    if (!solidsChanged(game)) return;
    for (const bridge of itemsOf(game, 'bridge')) if (!hasRoom(game, bridge.cell)) removeItem(game, bridge);
  },
};

/** Whether a cell is clear of the edges, and has no solid or bridge among the eight around it. */
function hasRoom(game: Game, cell: Cell): boolean {
  const { setup } = game;
  if (DIRECTIONS.some((way) => neighbour(setup, cell, way) === OUTSIDE)) return false;
  return DIRECTIONS.every((way) => {
    const side = neighbour(setup, cell, way);
    return [side, neighbour(setup, side, turned(way, 1))].every(
      (each) => isOpen(game, each) && itemAt(game, each)?.kind !== 'bridge',
    );
  });
}
