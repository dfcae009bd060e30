import { itemAt } from '../../rules/board.ts';
import { crossingHooks } from '../../rules/crossings.ts';
import { adjacent } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

export const items = { bridge: { nature: 'harmless', isLit: false, isCrossing: true } } satisfies ItemTable;

/** Every second food adds a bridge. A head that enters one lands on the cell beyond. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  ...crossingHooks({
    kind: 'bridge',
    sideCells: 1,
    itemsOn: (_game, cells) => cells.map((cell) => ({ kind: 'bridge', cell })),
  }),
  detour: (game, cell, direction) =>
    itemAt(game, cell)?.kind === 'bridge' ? adjacent(game, cell, direction) : cell,
};
