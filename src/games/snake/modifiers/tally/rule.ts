import { addItem, changeItem, itemsOf, removeItem } from '../../rules/board.ts';
import { around, canReach, drawFairCell, openSides, solidsChanged } from '../../rules/fairness.ts';
import { MEAL_KINDS, foodsOf } from '../../rules/food.ts';
import type { Food, Game, Item } from '../../rules/game.ts';
import { type Cell, DIRECTIONS } from '../../rules/grid.ts';
import { hooksOf } from '../../rules/modifiers.ts';
import { isOpen } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

declare module '../../rules/game.ts' {
  interface FoodFields {
    /** Its place in the order of meals. */
    readonly number?: number;
  }
}

export const items = {
  laterFood: {
    nature: 'fixed',
    isLit: true,
    shownAs: 'food',
    fields: {} as { serving: number; number: number },
  },
} satisfies ItemTable;

const NUMBERS = 5;

/** Numbered foods must be eaten in order. One whose turn has not come is solid. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  start: keepInOrder,
  placeFood(game, serving) {
    const [first] = foodsOf(game, serving);
    if (!first || first.number) return;
    // One set at a time, however many foods the setup asks for.
    game.servingsOwed = 1;
    changeItem(game, first, { ...first, number: 1 });
    for (let number = 2; number <= NUMBERS; number++) {
      const cell = drawFairCell(game, 'tally', game.servings, (each) => standsAlone(game, each));
      if (cell === undefined) return;
      addItem(game, { kind: 'laterFood', cell, serving: game.servings++, number });
    }
  },
  afterStep(game) {
    if (game.events.length > 0 || game.servingsOwed > 0) keepInOrder(game);
  },
  repair(game) {
    if (!solidsChanged(game) && game.lastMealStep !== game.steps) return;
    const next = mealsOf(game).filter(({ kind }) => kind !== 'laterFood');
    if (next.some(({ cell }) => canReach(game, cell))) return;
    // If something else has sealed it off, that is for its own modifier to put right.
    if (!next.some(({ cell }) => canReach(game, cell, 'laterFood'))) return;
    for (const food of itemsOf(game, 'laterFood')) removeItem(game, food);
  },
  reportItem: (item) => 'number' in item && { number: item.number },
};

/** A chest or a crate's mark keeps the fields of the food that it will become. */
const mealsOf = (game: Game) =>
  MEAL_KINDS.flatMap((kind) => itemsOf(game, kind) as (Item & Omit<Food, 'kind'>)[]);

/** A solid that touches no other cannot close a ring. */
function standsAlone(game: Game, cell: Cell): boolean {
  return (
    around(game, cell).every((each) => isOpen(game, each)) &&
    openSides(game, cell).length === DIRECTIONS.length
  );
}

function keepInOrder(game: Game): void {
  const meals = mealsOf(game);
  const next = Math.min(...meals.map(({ number = Infinity }) => number));
  if (next === Infinity) return;
  game.servingsOwed = 0;
  for (const meal of meals) {
    const { kind, number = next } = meal;
    if (kind === 'food' && number > next) changeItem(game, meal, { ...meal, kind: 'laterFood', number });
    if (kind !== 'laterFood' || number > next) continue;
    changeItem(game, meal, { ...meal, kind: 'food' });
    // To the other modifiers, it is a food that has just been served.
    if (!game.setup.placed) for (const hook of hooksOf(game).placeFood) hook(game, meal.serving);
  }
}
