import { addItem, changeItem, itemsOf, removeItem } from '../../rules/board.ts';
import { canReach, farFromHeads, solidsChanged } from '../../rules/fairness.ts';
import { foodsOf } from '../../rules/food.ts';
import type { Game, Item } from '../../rules/game.ts';
import { drawFreeCell } from '../../rules/placement.ts';
import type { ItemTable, Modifier } from '../rule.ts';

export const items = {
  key: { nature: 'prize', isLit: true, mayAppearNear: true, fields: {} as { serving: number } },
  chest: { nature: 'fixed', isLit: true, fields: {} as { serving: number } },
} satisfies ItemTable;

/** Food is in a solid chest until its key is collected. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  suitsFood: farFromHeads,
  placeFood(game, serving) {
    const foods = foodsOf(game, serving);
    const isFar = farFromHeads(game);
    const cell = drawFreeCell(game, 'key', serving);
    if (cell === undefined || !foods.every((food) => isFar(food.cell))) return;
    addItem(game, { kind: 'key', cell, serving });
    for (const food of foods) changeItem(game, food, { ...food, kind: 'chest' });
  },
  afterMove(game, { item, outcome }) {
    if (outcome === 'pass' && item?.kind === 'key') unlock(game, item);
  },
  repair(game) {
    if (!solidsChanged(game)) return;
    for (const key of itemsOf(game, 'key')) if (!canReach(game, key.cell)) unlock(game, key);
  },
};

function unlock(game: Game, key: Item & { serving: number }): void {
  removeItem(game, key);
  for (const chest of itemsOf(game, 'chest'))
    if (chest.serving === key.serving) changeItem(game, chest, { ...chest, kind: 'food' });
}
