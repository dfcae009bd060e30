import type { Game } from '../rules/game.ts';
import { type Direction, opposite } from '../rules/grid.ts';
import { isBarred } from '../rules/plan.ts';
import { type Snake, lengthOf } from '../rules/snake.ts';

const CAPACITY = 2;

/** The turns that one seat has asked for and not yet made, oldest first. */
export type TurnQueue = Direction[];

/** Queues a turn, unless it would change nothing or reverse the snake: such a turn takes no place. */
export function offerTurn(queue: TurnQueue, game: Game, snake: Snake, direction: Direction): boolean {
  const last = queue.at(-1);
  const reverses =
    last === undefined
      ? isBarred(game, snake, direction)
      : lengthOf(snake) > 1 && direction === opposite(last);
  if (reverses || direction === (last ?? snake.heading) || queue.length === CAPACITY) return false;
  queue.push(direction);
  return true;
}
