import { addItem } from '../board.ts';
import { drawFreeCell } from '../placement.ts';
import type { Modifier } from './modifier.ts';

/** Foods come in pairs, and eating one brings the head out at the other. */
export const portal: Modifier = {
  destination(game, cell) {
    const entrance = game.items.get(cell);
    if (entrance?.kind !== 'food') return cell;
    return game.foods.find((food) => food.serving === entrance.serving && food !== entrance)?.cell;
  },
  placeFood(game, food) {
    const cell = drawFreeCell(game, 'portal', food.serving);
    if (cell !== undefined) addItem(game, { ...food, cell });
  },
};
