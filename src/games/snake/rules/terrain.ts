/** What joins a cell to its neighbours, and what stands in the way. */
import { itemAt } from './board.ts';
import type { Game, Item } from './game.ts';
import { type Cell, type Direction, OUTSIDE, neighbour } from './grid.ts';
import { ITEM_TRAITS, hooksOf } from './modifiers.ts';

/** The next cell this way, by the rules of the board's edges and detours. */
export function adjacent(game: Game, cell: Cell, direction: Direction): Cell {
  let next = neighbour(game.setup, cell, direction);
  if (next === OUTSIDE) next = hooksOf(game).beyondEdge[0]?.(game, cell, direction) ?? OUTSIDE;
  if (next !== OUTSIDE && game.hasItem[next] === 1)
    for (const hook of hooksOf(game).detour) next = hook(game, next, direction);
  return next;
}

export const isFixed = (item?: Item) => item !== undefined && ITEM_TRAITS[item.kind].nature === 'fixed';
export const isSolidKind = (item: Item) => isFixed(item) || ITEM_TRAITS[item.kind].nature === 'movable';

/** An item that was laid under a body is not solid until the body has left it. */
export const isSolid = (game: Game, item: Item) => isSolidKind(item) && game.bodies[item.cell] === 0;

/** On the board, and with no solid item on it, even under a body. Bodies move on, so they do not count. */
export function isOpen(game: Game, cell: Cell): boolean {
  const item = itemAt(game, cell);
  return item ? !isSolidKind(item) : cell !== OUTSIDE;
}
