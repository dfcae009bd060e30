import { advanceHead, dropTail } from './board.ts';
import { eat, serveFoods } from './food.ts';
import { type Game, type GameEvent, type Move, type Turns, isCrash } from './game.ts';
import { freesTail, plan } from './plan.ts';

export const step = (game: Game, turns: Turns) => commit(game, plan(game, turns));

/** Carries out planned moves, all at the same instant. */
export function commit(game: Game, moves: readonly Move[]): readonly GameEvent[] {
  if (game.events.length > 0) game.events = [];
  game.steps++;

  for (const move of moves) {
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
  for (const { snake, item, outcome } of moves) {
    if (outcome === 'pass' && item?.kind === 'food') eat(game, snake, item);
  }

  serveFoods(game);
  if (game.foods.length === 0 && game.freeCells === 0) game.end ??= 'won';
  return game.events;
}
