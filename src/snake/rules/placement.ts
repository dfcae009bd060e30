import { isFree } from './board.ts';
import type { Game } from './game.ts';
import type { Cell } from './grid.ts';
import { randomStream } from './random.ts';

const BLIND_TRIES = 32;

/**
 * A uniformly drawn free cell, if there is one. Trying blindly first gives two players on one
 * seed the same cells, unless a body is in the way.
 */
export function drawFreeCell(game: Game, purpose: string, count: number): Cell | undefined {
  if (game.freeCells === 0) return undefined;
  const draw = randomStream(game.setup.seed, purpose, count);
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const cell = draw(game.bodies.length);
    if (isFree(game, cell)) return cell;
  }
  let toSkip = draw(game.freeCells);
  return game.bodies.findIndex((_, cell) => isFree(game, cell) && toSkip-- === 0);
}
