import { addItem, itemAt, itemsOf, removeItem } from '../../rules/board.ts';
import type { Game } from '../../rules/game.ts';
import { DIRECTIONS, type Direction } from '../../rules/grid.ts';
import { cellOf, entryOf, headCell, isIntoNeck } from '../../rules/snake.ts';
import { adjacent } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

export const items = {
  arrow: {
    nature: 'harmless',
    isLit: false,
    mayAppearNear: true,
    givesWay: true,
    fields: {} as { direction: Direction },
  },
} satisfies ItemTable;

/** Each turn leaves an arrow, which turns the next head to cross it. Among placed items, turns leave none. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  keepsTourClear: true,
  steer: forcedTurns,
  warnBots(game, warnings) {
    for (const { cell, direction } of itemsOf(game, 'arrow'))
      for (const way of DIRECTIONS) if (way !== direction) warnings.bar(adjacent(game, cell, way), way);
    for (const turn of forcedTurns(game) ?? []) warnings.force(turn);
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
    if (chose && !game.setup.placed && !itemAt(game, cell))
      addItem(game, { kind: 'arrow', cell, direction: heading });
  },
};

function forcedTurns(game: Game): Direction[] | undefined {
  const snake = game.snakes[0]!;
  const under = itemAt(game, headCell(snake));
  return under?.kind === 'arrow' && !isIntoNeck(snake, under.direction) ? [under.direction] : undefined;
}
