import { itemsOf } from './board.ts';
import { MEAL_KINDS } from './food.ts';
import type { Game } from './game.ts';

/** Those that are still to be eaten, in whatever form. */
export const servingsOnBoard = (game: Game) =>
  new Set(MEAL_KINDS.flatMap((kind) => itemsOf(game, kind).map(({ serving }) => serving)));
