import { changeItem } from '../../rules/board.ts';
import { foodsOf } from '../../rules/food.ts';
import { randomStream } from '../../rules/random.ts';
import { servingsOnBoard } from '../../rules/servings.ts';
import type { Modifier } from '../rule.ts';

const FACES = 6;

declare module '../../rules/game.ts' {
  interface FoodFields {
    /** It is a die, and lays this many foods. */
    readonly pips?: number;
  }
  interface Notes {
    /** The foods of the last die that are still to be laid. */
    pipsOwed?: number;
  }
}

/** The food is a die, which lays as many foods as it shows. The next die comes when they are gone. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  afterEating({ notes }, _snake, { pips }) {
    if (pips) notes.pipsOwed = pips;
  },
  afterStep(game) {
    if (game.servingsOwed > 0)
      game.servingsOwed = game.notes.pipsOwed || Number(servingsOnBoard(game).size === 0);
  },
  placeFood(game, serving) {
    // What is owed includes this serving. There is one die at a time, however many foods the setup asks for.
    game.servingsOwed = game.notes.pipsOwed || 1;
    if (game.notes.pipsOwed) {
      game.notes.pipsOwed--;
      return;
    }
    const pips = 1 + randomStream(game.setup.seed, 'die', serving)(FACES);
    for (const food of foodsOf(game, serving)) changeItem(game, food, { ...food, pips });
  },
  reportItem: (item) => 'pips' in item && { pips: item.pips },
};
