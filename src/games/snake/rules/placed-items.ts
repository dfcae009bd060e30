import type { ItemTable, Modifier } from '../modifiers/rule.ts';
import { addItem, changeItem, itemsOf } from './board.ts';
import { MEAL_KINDS } from './food.ts';
import type { Game } from './game.ts';

export const items = {
  exit: { nature: 'prize', isLit: true },
  closedExit: { nature: 'fixed', isLit: true, shownAs: 'exit' },
} satisfies ItemTable;

/** The board starts with the setup's own items, and gets no more. The last food opens the exit or, with none, wins. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  start(game) {
    game.servingsOwed = 0;
    for (const item of game.setup.placed!) addItem(game, item);
    if (hasMealsLeft(game))
      for (const exit of itemsOf(game, 'exit')) changeItem(game, exit, { ...exit, kind: 'closedExit' });
  },
  afterMove(game, { item, outcome }) {
    if (outcome === 'pass' && item?.kind === 'exit') game.end ??= 'won';
  },
  afterStep(game) {
    if (game.servingsOwed === 0) return;
    game.servingsOwed = 0;
    if (hasMealsLeft(game)) return;
    const exits = itemsOf(game, 'closedExit');
    for (const exit of exits) changeItem(game, exit, { ...exit, kind: 'exit' });
    if (exits.length === 0) game.end ??= 'won';
  },
};

const hasMealsLeft = (game: Game) => MEAL_KINDS.some((kind) => game.kinds[kind]?.size);
