import { addItem, isFree, itemAt, itemsOf, removeItem } from '../../rules/board.ts';
import { isBesideCrossing } from '../../rules/fairness.ts';
import type { Game } from '../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, OUTSIDE, neighbour, opposite } from '../../rules/grid.ts';
import { freesTail } from '../../rules/plan.ts';
import { type Snake, cellOf, entryOf, exitOf } from '../../rules/snake.ts';
import { adjacent } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

export const items = {
  hedge: {
    nature: 'movable',
    isLit: false,
    mayAppearNear: true,
    goesWithTail: true,
    /** The segment that it grew beside, and on which side of it. */
    fields: {} as { seat: number; segment: number; side: Direction },
  },
} satisfies ItemTable;

/** A hedge grows on each side of the neck, and stands until the tail has passed it. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  afterMove(game, move) {
    if (freesTail(move)) wither(game, move.snake);
    if (move.outcome === 'pass') grow(game, move.snake);
  },
  afterStep(game) {
    if (game.events.some(({ type }) => type === 'reversed'))
      for (const hedge of itemsOf(game, 'hedge')) removeItem(game, hedge);
  },
  warnBots(game, warnings) {
    if (game.setup.trails) return;
    for (const { cell, seat, segment } of itemsOf(game, 'hedge')) {
      const { alive, tail } = game.snakes[seat]!;
      // It is still solid in the step in which the tail passes it.
      if (alive) warnings.clear(cell, segment - tail + 2);
    }
  },
};

/** A hedge grows across an edge that joins another, but follows no detour. */
function beside(game: Game, cell: Cell, side: Direction): Cell {
  const next = neighbour(game.setup, cell, side);
  return next === OUTSIDE ? adjacent(game, cell, side) : next;
}

function grow(game: Game, snake: Snake): void {
  const segment = snake.head - 1;
  if (segment < snake.tail) return;
  for (const side of DIRECTIONS) {
    if (side === exitOf(snake, segment) || side === opposite(entryOf(snake, segment))) continue;
    const cell = beside(game, cellOf(snake, segment), side);
    if (isFree(game, cell) && !isBesideCrossing(game, cell))
      addItem(game, { kind: 'hedge', cell, seat: snake.seat, segment, side });
  }
}

function wither(game: Game, snake: Snake): void {
  const segment = snake.tail - 1;
  for (const side of DIRECTIONS) {
    const item = itemAt(game, beside(game, cellOf(snake, segment), side));
    if (item?.kind === 'hedge' && item.seat === snake.seat && item.segment === segment)
      removeItem(game, item);
  }
}
