import { itemAt } from './board.ts';
import { nearHeads } from './fairness.ts';
import type { Food, Game } from './game.ts';
import { type Cell, DIRECTIONS } from './grid.ts';
import { adjacent } from './terrain.ts';

/** Whether a food that moved to this cell would close a way near a head: by its guards, or by jamming a crate. */
export function wouldBlockHead(game: Game, food: Food, cell: Cell): boolean {
  const closed = DIRECTIONS.map((way) => adjacent(game, cell, way)).filter(
    (side) => itemAt(game, side)?.kind === 'crate',
  );
  if (food.guards?.length) closed.push(cell);
  return closed.some((each) => nearHeads(game).has(each));
}
