import { addItem } from '../../rules/board.ts';
import { drawFoodCell, foodsOf } from '../../rules/food.ts';
import type { Modifier } from '../rule.ts';

/** Foods come in pairs, and eating one brings the head out at the other. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  destination: (game, item) =>
    item.kind === 'food' ? foodsOf(game, item.serving).find((food) => food !== item)?.cell : undefined,
  placeFood(game, serving) {
    const cell = drawFoodCell(game, 'portal', serving);
    if (cell !== undefined) addItem(game, { ...foodsOf(game, serving)[0], kind: 'food', cell, serving });
  },
};
