import { changeItem, isFree, itemsOf } from '../../rules/board.ts';
import type { Food, Game } from '../../rules/game.ts';
import { type Cell, DOWN, LEFT, RIGHT, UP, columnOf, distance, neighbour, rowOf } from '../../rules/grid.ts';
import { wouldBlockHead } from '../../rules/moving-food.ts';
import { headCell } from '../../rules/snake.ts';
import type { Modifier } from '../rule.ts';

/** Food drifts one cell toward the nearest head every second step, unless something is in its way. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  keepsTourClear: true,
  afterStep(game) {
    if (game.steps % 2 === 0 && !game.end) for (const food of itemsOf(game, 'food')) drift(game, food);
  },
};

/** Toward the nearest head along the longer axis, and sideways on a tie. */
export function pullOn({ setup, snakes }: Game, cell: Cell) {
  const heads = snakes.filter(({ alive }) => alive).map(headCell);
  const [head = cell] = heads.toSorted((a, b) => distance(setup, a, cell) - distance(setup, b, cell));
  const [dx, dy] = [columnOf(setup, head) - columnOf(setup, cell), rowOf(setup, head) - rowOf(setup, cell)];
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy > 0 ? DOWN : UP;
}

function drift(game: Game, food: Food): void {
  const cell = neighbour(game.setup, food.cell, pullOn(game, food.cell));
  if (isFree(game, cell) && !wouldBlockHead(game, food, cell)) changeItem(game, food, { ...food, cell });
}
