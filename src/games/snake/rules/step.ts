import { advanceHead, dropTail } from './board.ts';
import { eat, serveFoods } from './food.ts';
import { type Game, type GameEvent, type Move, type Turns, isCrash } from './game.ts';
import { hooksOf } from './modifiers.ts';
import { freesTail, plan } from './plan.ts';

export const step = (game: Game, turns: Turns) => commit(game, plan(game, turns));

/** Carries out planned moves, all at the same instant. */
export function commit(game: Game, moves: readonly Move[]): readonly GameEvent[] {
  commitUnserved(game, moves);
  serveFoods(game);
  for (const hook of hooksOf(game).repair) hook(game);
  if (game.freeCells === 0 && game.foods.length === 0 && isFull(game)) game.end ??= 'won';
  if (game.steps - game.lastMealStep >= (game.setup.patience ?? Infinity)) game.end ??= 'time';
  return game.events;
}

/** A step without its last part, in which food is served and the board is put right. */
export function commitUnserved(game: Game, moves: readonly Move[]): void {
  if (game.events.length > 0) game.events = [];
  game.steps++;
  game.timeMs += game.stepMs;

  for (let index = 0; index < moves.length; index++) {
    const move = moves[index]!;
    const { snake, heading, outcome } = move;
    snake.heading = heading;
    if (freesTail(move)) dropTail(game, snake);
    if (outcome === 'pass') advanceHead(game, snake, move.cell, heading);
    if (isCrash(outcome)) {
      snake.alive = false;
      game.events.push({ type: 'crashed', seat: snake.seat });
      if (game.snakes.filter((each) => each.alive).length <= 1) game.end ??= outcome;
    }
  }
  const hooks = hooksOf(game);
  for (const hook of hooks.afterMove) for (const move of moves) hook(game, move);
  for (let index = 0; index < moves.length; index++) {
    const { snake, item, outcome } = moves[index]!;
    if (outcome === 'pass' && item?.kind === 'food') eat(game, snake, item);
  }

  for (const hook of hooks.afterStep) hook(game);
}

/** Any item but a wall can still give way to a food, unless a body lies on it. */
function isFull(game: Game): boolean {
  return [...game.items.values()].every(({ kind, cell }) => kind === 'wall' || game.bodies[cell]! > 0);
}
