import type { Game } from './game.ts';
import { lengthOf } from './snake.ts';

/** A snake that can cross itself need never fill the board, so it wins at the length that would. */
export function winIfLongEnough(game: Game): void {
  const length = game.snakes.reduce((sum, snake) => sum + lengthOf(snake), 0);
  if (length >= game.bodies.length - (game.kinds.wall?.size ?? 0)) game.end ??= 'won';
}
