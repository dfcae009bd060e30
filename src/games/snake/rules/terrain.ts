/** What joins a cell to its neighbours, and what stands in the way. */
import { itemAt } from './board.ts';
import type { Game, Item, ItemKind } from './game.ts';
import { type Cell, type Direction, OUTSIDE, neighbour } from './grid.ts';
import { hooksOf } from './modifiers.ts';

/**
 * What each kind is to a head. It can enter a `harmless` or a `harmful` one. The others are solid: it can get
 * a `movable` one out of its way, as by pushing it or setting it off, but not a `fixed` one.
 */
export const NATURES: Record<ItemKind, 'harmless' | 'harmful' | 'movable' | 'fixed'> = {
  food: 'harmless',
  key: 'harmless',
  goal: 'harmless',
  bonus: 'harmless',
  arrow: 'harmless',
  poison: 'harmful',
  crate: 'movable',
  mine: 'movable',
  wall: 'fixed',
  statue: 'fixed',
  chest: 'fixed',
};

/** The next cell this way, by the rules of the board's edges. */
export function adjacent(game: Game, cell: Cell, direction: Direction): Cell {
  const next = neighbour(game.setup, cell, direction);
  return next === OUTSIDE ? (hooksOf(game).beyondEdge[0]?.(game, cell, direction) ?? OUTSIDE) : next;
}

export const isSolidKind = ({ kind }: Item) => NATURES[kind] === 'fixed' || NATURES[kind] === 'movable';

/** An item that was laid under a body is not solid until the body has left it. */
export const isSolid = (game: Game, item: Item) => isSolidKind(item) && game.bodies[item.cell] === 0;

/** On the board, and with no solid item on it, even under a body. Bodies move on, so they do not count. */
export function isOpen(game: Game, cell: Cell): boolean {
  const item = itemAt(game, cell);
  return item ? !isSolidKind(item) : cell !== OUTSIDE;
}
