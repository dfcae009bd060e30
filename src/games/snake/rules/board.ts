/** The only code that changes what lies on a cell, so that the counts always agree. */
import type { Game, Item, ItemKind, ItemOf } from './game.ts';
import type { Cell, Direction } from './grid.ts';
import { type Start, cellsOfStart } from './setup.ts';
import { type Snake, emptySnake, pushHead, tailCell } from './snake.ts';

export const isFree = (game: Game, cell: Cell) => game.bodies[cell] === 0 && game.hasItem[cell] === 0;
export const itemAt = (game: Game, cell: Cell) =>
  cell >= 0 && game.hasItem[cell] === 1 ? game.items.get(cell) : undefined;

export function advanceHead(game: Game, snake: Snake, cell: Cell, entry: Direction): void {
  if (isFree(game, cell)) game.freeCells--;
  game.bodies[cell]!++;
  game.owners[cell] = snake.seat;
  pushHead(snake, cell, entry);
}

export function dropTail(game: Game, snake: Snake): void {
  const cell = tailCell(snake);
  snake.tail++;
  game.bodies[cell]!--;
  if (isFree(game, cell)) game.freeCells++;
}

export function addSnake(game: Game, start: Start, player = game.snakes.length): void {
  const snake = emptySnake(game.snakes.length, start.heading, player);
  for (const cell of cellsOfStart(game.setup, start)) advanceHead(game, snake, cell, start.heading);
  game.snakes.push(snake);
}

/** A copy, so that the caller may change the board as it goes. */
export const itemsOf = <Kind extends ItemKind>(game: Game, kind: Kind): ItemOf<Kind>[] => [
  ...(game.kinds[kind] ?? []),
];

export function addItem(game: Game, item: Item): void {
  lay(game, item);
  game.events.push({ type: 'appeared', item });
}

export function removeItem(game: Game, item: Item): void {
  lift(game, item);
  game.events.push({ type: 'vanished', item });
}

/** Moves an item, or turns it into another. */
export function changeItem(game: Game, before: Item, item: Item): void {
  lift(game, before);
  lay(game, item);
  game.events.push({ type: 'changed', item, before });
}

const setOf = (game: Game, { kind }: Item) => ((game.kinds as Record<string, Set<Item>>)[kind] ??= new Set());

function lay(game: Game, item: Item): void {
  if (isFree(game, item.cell)) game.freeCells--;
  game.items.set(item.cell, item);
  game.hasItem[item.cell] = 1;
  setOf(game, item).add(item);
  if (item.kind === 'food') game.foods.push(item);
}

function lift(game: Game, item: Item): void {
  game.items.delete(item.cell);
  game.hasItem[item.cell] = 0;
  setOf(game, item).delete(item);
  if (isFree(game, item.cell)) game.freeCells++;
  if (item.kind === 'food') game.foods = game.foods.filter((food) => food !== item);
}
