import { addItem, itemsOf, removeItem } from '../../rules/board.ts';
import { distance } from '../../rules/grid.ts';
import { drawFreeCell } from '../../rules/placement.ts';
import { headCell } from '../../rules/snake.ts';
import type { ItemTable, Modifier } from '../rule.ts';

const EVERY_FOODS = 5;
const SPARE_STEPS = 12;
const POINTS = 5;

export const items = {
  bonus: { nature: 'prize', isLit: true, mayAppearNear: true, fields: {} as { lastStep: number } },
} satisfies ItemTable;

/** Now and then a creature visits. The sooner it is caught, the more it pays. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  afterMove(game, { snake, item, outcome }) {
    if (outcome !== 'pass' || item?.kind !== 'bonus') return;
    game.snakes[snake.player]!.score += POINTS + item.lastStep - game.steps;
    removeItem(game, item);
  },
  afterEating(game, snake) {
    const cell = game.eaten % EVERY_FOODS === 0 ? drawFreeCell(game, 'bonus', game.eaten) : undefined;
    if (cell === undefined) return;
    addItem(game, {
      kind: 'bonus',
      cell,
      lastStep: game.steps + distance(game.setup, cell, headCell(snake)) + SPARE_STEPS,
    });
  },
  afterStep(game) {
    for (const bonus of itemsOf(game, 'bonus')) if (bonus.lastStep <= game.steps) removeItem(game, bonus);
  },
};
