import { itemAt } from './board.ts';
import type { Game, Item } from './game.ts';
import { type Cell, OUTSIDE } from './grid.ts';
import { hasTrait, ruleOf } from './modifiers.ts';
import { type Snake, headCell } from './snake.ts';
import { adjacent } from './terrain.ts';

/** What a game ended on. */
export interface CrashSite {
  readonly snake: Snake;
  /** `edge`, `wall`, `self`, `rival`, `twin`, or one that a modifier names. */
  readonly cause: string;
  /** Where that lies. For the edge it is `OUTSIDE`. */
  readonly cell: Cell;
}

/** Works it out from the last state, since the rules keep no more than `wall` or `hazard`. */
export function crashOf(game: Game): CrashSite | undefined {
  const { end, snakes, setup } = game;
  const snake = snakes.find(({ alive }) => !alive);
  if (!snake || !end || end === 'won' || end === 'time') return undefined;
  const cell = adjacent(game, headCell(snake), snake.heading);
  if (end === 'self') return { snake, cell, cause: end };
  if (end === 'rival') return { snake, cell, cause: hasTrait(setup.mods, 'hasTwin') ? 'twin' : end };

  const item = cell === OUTSIDE ? undefined : itemBeforeStep(game, cell);
  const blamed = setup.mods.map((name) => ruleOf(name).blame?.(game, { snake, cell, item })).find(Boolean);
  return { snake, cell, cause: cell === OUTSIDE ? 'edge' : (item?.kind ?? 'wall'), ...blamed };
}

/** The step that ended the game may also have moved it, or used it up. */
function itemBeforeStep(game: Game, cell: Cell): Item | undefined {
  for (const event of game.events) {
    if (event.type === 'changed' && event.before.cell === cell) return event.before;
    if (event.type === 'vanished' && event.item.cell === cell) return event.item;
    if ((event.type === 'appeared' || event.type === 'changed') && event.item.cell === cell) return undefined;
  }
  return itemAt(game, cell);
}
