/** The only code that changes what lies on a cell, so that the counts always agree. */
import type { Game, Item } from './game.ts';
import type { Cell, Direction } from './grid.ts';
import { type Snake, pushHead, tailCell } from './snake.ts';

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

export function addItem(game: Game, item: Item): void {
  if (isFree(game, item.cell)) game.freeCells--;
  game.items.set(item.cell, item);
  game.hasItem[item.cell] = 1;
  if (item.kind === 'food') game.foods.push(item);
  game.events.push({ type: 'appeared', item });
}

export function removeItem(game: Game, item: Item): void {
  game.items.delete(item.cell);
  game.hasItem[item.cell] = 0;
  if (isFree(game, item.cell)) game.freeCells++;
  game.foods = game.foods.filter((food) => food !== item);
  game.events.push({ type: 'vanished', item });
}
