import { isFree } from './board.ts';
import type { Game } from './game.ts';
import type { Cell } from './grid.ts';
import { randomStream } from './random.ts';

const BLIND_TRIES = 32;

/**
 * A uniformly drawn free cell, if there is one. Trying blindly first gives two players on one
 * seed the same cells, unless a body is in the way.
 */
export function drawFreeCell(
  game: Game,
  purpose: string,
  count: number,
  allows?: (cell: Cell) => boolean,
): Cell | undefined {
  if (game.freeCells === 0) return undefined;
  const suits = (cell: Cell) => isFree(game, cell) && (allows?.(cell) ?? true);
  const draw = randomStream(game.setup.seed, purpose, count);
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const cell = draw(game.bodies.length);
    if (suits(cell)) return cell;
  }
  const cells: Cell[] = [];
  for (let cell = 0; cell < game.bodies.length; cell++) if (suits(cell)) cells.push(cell);
  return cells.length > 0 ? cells[draw(cells.length)] : undefined;
}
