import { itemAt } from './board.ts';
import type { Game, Move, Outcome, Turns } from './game.ts';
import { type Direction, OUTSIDE, neighbour } from './grid.ts';
import { modifier } from './modifiers/index.ts';
import { type Snake, headCell, isIntoNeck, tailCell } from './snake.ts';

const isAlive = (snake: Snake) => snake.alive;

/** Works out what each living snake would do, and changes nothing. All collision logic is here. */
export function plan(game: Game, turns: Turns): Move[] {
  const living = game.snakes.every(isAlive) ? game.snakes : game.snakes.filter(isAlive);
  const moves = living.map((snake) => aim(game, snake, turns[snake.seat]));

  // A snake that stops keeps its tail in place, which can stop another.
  for (let settled = false; !settled;) {
    settled = true;
    for (const move of moves) {
      if (move.outcome !== 'pass') continue;
      move.outcome = meet(game, move, moves);
      if (move.outcome !== 'pass') settled = false;
    }
  }
  return moves;
}

function aim(game: Game, snake: Snake, turn: Direction | undefined): Move {
  const heading = turn === undefined || isIntoNeck(snake, turn) ? snake.heading : turn;
  let cell = neighbour(game.setup, headCell(snake), heading);
  for (const name of game.setup.mods) cell = modifier(name).destination?.(game, cell, snake, heading) ?? cell;
  return { snake, heading, cell, item: itemAt(game, cell), outcome: 'pass' };
}

function meet(game: Game, move: Move, moves: readonly Move[]): Outcome {
  let outcome = collision(game, move, moves);
  for (const name of game.setup.mods) outcome = modifier(name).meet?.(game, outcome, move) ?? outcome;
  return outcome;
}

function collision(game: Game, move: Move, moves: readonly Move[]): Outcome {
  if (move.cell === OUTSIDE || move.item?.kind === 'wall') return 'wall';
  let segments = game.bodies[move.cell]!;
  for (const other of moves) {
    if (other !== move && headsMeet(move, other)) return 'rival';
    if (segments > 0 && freesTail(other) && tailCell(other.snake) === move.cell) segments--;
  }
  if (segments === 0) return 'pass';
  return game.owners[move.cell] === move.snake.seat ? 'self' : 'rival';
}

function headsMeet(a: Move, b: Move): boolean {
  return a.cell === b.cell || (a.cell === headCell(b.snake) && b.cell === headCell(a.snake));
}

export const freesTail = (move: Move) => move.outcome === 'pass' && move.item?.kind !== 'food';
