import { changeItem } from '../../rules/board.ts';
import { foodsOf } from '../../rules/food.ts';
import { servingsOnBoard } from '../../rules/servings.ts';
import type { Modifier } from '../rule.ts';

const BURST_FOODS = 24;

declare module '../../rules/game.ts' {
  interface FoodFields {
    readonly bursts?: true;
  }
}

/** The one food at the start bursts into 24. Each of those is then replaced as usual. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  placeFood(game, serving) {
    // What is owed includes this serving. Those that do not fit wait for a free cell.
    game.servingsOwed = game.eaten > 0 ? 1 + BURST_FOODS - servingsOnBoard(game).size : 1;
    if (game.eaten === 0)
      for (const food of foodsOf(game, serving)) changeItem(game, food, { ...food, bursts: true });
  },
};
