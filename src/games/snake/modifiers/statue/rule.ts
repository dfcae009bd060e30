import { addItem, changeItem, itemAt, itemsOf, removeItem } from '../../rules/board.ts';
import { canReach, solidsChanged } from '../../rules/fairness.ts';
import type { Game, ItemOf } from '../../rules/game.ts';
import { ITEM_TRAITS } from '../../rules/modifiers.ts';
import { cellOf, cellsOf } from '../../rules/snake.ts';
import type { ItemTable, Modifier } from '../rule.ts';

const LASTS_MEALS = 2;

export const items = {
  // Stone is laid under the body.
  statue: { nature: 'fixed', isLit: false, mayAppearNear: true, fields: {} as { meal: number } },
} satisfies ItemTable;

/** Eating leaves stone where the body lay. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  keepsTourClear: true,
  petrifies: true,
  afterEating(game) {
    for (const statue of itemsOf(game, 'statue'))
      if (statue.meal + LASTS_MEALS <= game.eaten) removeItem(game, statue);
    for (const cell of game.snakes.flatMap(cellsOf)) {
      const before = itemAt(game, cell);
      const statue = { kind: 'statue', cell, meal: game.eaten } as const;
      if (!before) addItem(game, statue);
      else if (before.kind === 'statue' || ITEM_TRAITS[before.kind].givesWay)
        changeItem(game, before, statue);
    }
  },
  repair(game) {
    // Stepping off stone can close the way back as surely as laying it.
    const leftStone = game.snakes.some(
      (snake) => itemAt(game, cellOf(snake, snake.head - 1))?.kind === 'statue',
    );
    // A stuck crate's food is served again with no meal, and so with no new stone.
    const isServed =
      game.setup.edition !== undefined &&
      game.events.some((event) => event.type === 'appeared' && event.item.kind === 'food');
    if (!(leftStone || isServed || solidsChanged(game)) || hasFoodInReach(game)) return;
    for (const statue of itemsOf(game, 'statue')) removeItem(game, statue);
  },
};

function hasFoodInReach(game: Game): boolean {
  const keys = itemsOf(game, 'key');
  const opens = ({ serving }: ItemOf<'chest'>) =>
    keys.some((key) => key.serving === serving && canReach(game, key.cell));
  const foods = [...game.foods, ...itemsOf(game, 'goal'), ...itemsOf(game, 'chest').filter(opens)];
  return foods.some(({ cell }) => canReach(game, cell));
}
