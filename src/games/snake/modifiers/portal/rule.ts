import { addItem } from '../../rules/board.ts';
import { drawFoodCell, foodsOf } from '../../rules/food.ts';
import type { Modifier } from '../rule.ts';

/** Foods come in pairs, and eating one brings the head out at the other. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  destination(game, item) {
    if (item.kind !== 'food') return undefined;
    // Placed foods may be three to a portal. The way out must not depend on which of them appeared first.
    const ends = foodsOf(game, item.serving).flatMap((food) => (food === item ? [] : [food.cell]));
    return ends.length > 0 ? Math.min(...ends) : undefined;
  },
  placeFood(game, serving) {
    const cell = drawFoodCell(game, 'portal', serving);
    if (cell !== undefined) addItem(game, { ...foodsOf(game, serving)[0], kind: 'food', cell, serving });
  },
};
