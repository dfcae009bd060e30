import { itemAt } from './board.ts';
import type { Game, Move, Outcome, Turns } from './game.ts';
import { type Direction, OUTSIDE } from './grid.ts';
import { type Hooks, hooksOf } from './modifiers.ts';
import { type Snake, headCell, isIntoNeck, tailCell } from './snake.ts';
import { adjacent, isSolid } from './terrain.ts';

/** Works out what each living snake would do, and changes nothing. All collision logic is here. */
export function plan(game: Game, turns: Turns): Move[] {
  let steered = turns;
  for (const hook of hooksOf(game).steer) steered = hook(game) ?? steered;
  return planSteered(game, steered);
}

/** As `plan`, for turns that no modifier may overrule. */
export function planSteered(game: Game, turns: Turns): Move[] {
  const hooks = hooksOf(game);
  const moves = aimAll(game, hooks, turns);
  for (const hook of hooks.together) hook(moves, game);

  // A snake that stops keeps its tail in place, which can stop another.
  for (let settled = false; !settled;) {
    settled = true;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index]!;
      if (move.outcome !== 'pass') continue;
      let outcome = collision(game, move, moves);
      for (const hook of hooks.collide) outcome = hook(game, outcome, move, moves) ?? outcome;
      move.outcome = outcome;
      if (outcome !== 'pass') settled = false;
    }
  }
  return moves;
}

/** A turn into the neck is ignored, unless a modifier allows it. */
export const isBarred = (game: Game, snake: Snake, turn: Direction) =>
  isIntoNeck(snake, turn) && !hooksOf(game).turnsBack.some((hook) => hook(game));

function aimAll(game: Game, hooks: Hooks, turns: Turns): Move[] {
  const { snakes } = game;
  // This short cut, and counted loops over the moves, make a plain step a third quicker.
  if (snakes.length === 1 && snakes[0]!.alive) return [aim(game, hooks, snakes[0]!, turns)];
  return snakes.filter(({ alive }) => alive).map((snake) => aim(game, hooks, snake, turns));
}

function aim(game: Game, hooks: Hooks, snake: Snake, turns: Turns): Move {
  let turn = turns[snake.player];
  for (const hook of hooks.aim) turn = hook(snake, turn);
  const heading = turn === undefined || isBarred(game, snake, turn) ? snake.heading : turn;
  let cell = adjacent(game, headCell(snake), heading);
  const item = itemAt(game, cell);
  if (item) for (const hook of hooks.destination) cell = hook(game, item) ?? cell;
  return {
    snake,
    heading,
    cell,
    item,
    grows: item?.kind === 'food' || game.setup.trails === true,
    outcome: 'pass',
  };
}

function collision(game: Game, move: Move, moves: readonly Move[]): Outcome {
  if (move.cell === OUTSIDE || (move.item && isSolid(game, move.item))) return 'wall';
  let segments = game.bodies[move.cell]!;
  for (let index = 0; index < moves.length; index++) {
    const other = moves[index]!;
    if (headsMeet(move, other)) return 'rival';
    if (segments > 0 && tailLeaves(other, move.cell)) segments--;
  }
  if (segments === 0) return 'pass';
  return game.owners[move.cell] === move.snake.seat ? 'self' : 'rival';
}

export function headsMeet(a: Move, b: Move): boolean {
  return a !== b && (a.cell === b.cell || (a.cell === headCell(b.snake) && b.cell === headCell(a.snake)));
}

export const freesTail = (move: Move) => move.outcome === 'pass' && !move.grows;
export const tailLeaves = (move: Move, cell: number) => freesTail(move) && tailCell(move.snake) === cell;
