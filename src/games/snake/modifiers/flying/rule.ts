import { changeItem, isFree, itemsOf } from '../../rules/board.ts';
import type { Food, Game } from '../../rules/game.ts';
import { type Direction, OUTSIDE, neighbour, turned } from '../../rules/grid.ts';
import { wouldBlockHead } from '../../rules/moving-food.ts';
import { randomStream } from '../../rules/random.ts';
import { isOpen } from '../../rules/terrain.ts';
import type { Modifier } from '../rule.ts';

/** In quarter turns: straight on, off one side or the other, or back. */
const BOUNCES = [0, 1, -1, 2];

declare module '../../rules/game.ts' {
  interface FoodFields {
    /** It flies between this direction and the next one clockwise. */
    readonly drift?: Direction;
  }
}

/** Food moves one cell diagonally every second step, and bounces off whatever is in its way. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  keepsTourClear: true,
  afterStep(game) {
    if (game.steps % 2 === 0 && !game.end) for (const food of itemsOf(game, 'food')) fly(game, food);
  },
};

function fly(game: Game, food: Food): void {
  const { setup } = game;
  const first = food.drift ?? randomStream(setup.seed, 'drift', food.serving)(4);
  for (const bounce of BOUNCES) {
    const [drift, across] = [turned(first, bounce), turned(first, bounce + 1)];
    const [ahead, beside] = [neighbour(setup, food.cell, drift), neighbour(setup, food.cell, across)];
    // It never slips between two corners, into a place that no snake could reach.
    if (ahead === OUTSIDE || beside === OUTSIDE || !(isOpen(game, ahead) || isOpen(game, beside))) continue;
    const cell = neighbour(setup, ahead, across);
    if (isFree(game, cell) && (setup.edition === undefined || !wouldBlockHead(game, food, cell)))
      return changeItem(game, food, { ...food, cell, drift });
  }
}
