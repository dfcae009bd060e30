import { addItem, itemAt, removeItem } from '../../rules/board.ts';
import { cellOf, entryOf, headCell, isIntoNeck } from '../../rules/snake.ts';
import type { Modifier } from '../rule.ts';

/** Each turn leaves an arrow, which turns the next head to cross it. */
export const modifier: Modifier = {
  steer(game) {
    const snake = game.snakes[0]!;
    const under = itemAt(game, headCell(snake));
    return under?.kind === 'arrow' && !isIntoNeck(snake, under.direction) ? [under.direction] : undefined;
  },
  afterMove(game, { snake, heading, outcome }) {
    const from = outcome === 'pass' ? snake.head - 1 : snake.head;
    const cell = cellOf(snake, from);
    const under = itemAt(game, cell);
    if (under?.kind === 'arrow') removeItem(game, under);
    const chose =
      outcome === 'pass' &&
      heading !== entryOf(snake, from) &&
      !(under?.kind === 'arrow' && under.direction === heading);
    if (chose && !itemAt(game, cell)) addItem(game, { kind: 'arrow', cell, direction: heading });
  },
};
