import { uiWords } from '../../../../shell/ui/words.ts';
import { crashWords } from '../../modifiers/words.ts';
import { itemAt } from '../../rules/board.ts';
import type { Game } from '../../rules/game.ts';
import { OUTSIDE } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import { adjacent } from '../../rules/terrain.ts';
import { snakeWords } from '../../words.ts';
import { cardWords } from '../words.ts';
/** How a run ended, in words. */

export const titleOf = ({ end }: Game) => (end === 'won' ? cardWords.won : snakeWords.gameOver);

export function causeOf(game: Game): string {
  const { setup, snakes, end, eaten } = game;
  if (end === 'won' && eaten >= setup.goal && setup.goal > 0) return cardWords.ends.goal;
  const ends: Partial<Record<string, string>> = cardWords.ends;
  if (end !== 'wall') return ends[end!]!;
  // The rules call anything solid a wall.
  const snake = snakes.find(({ alive }) => !alive)!;
  const ahead = adjacent(game, headCell(snake), snake.heading);
  if (ahead === OUTSIDE) return cardWords.ends.edge;
  return crashWords(itemAt(game, ahead)?.kind ?? end) ?? cardWords.ends.wall;
}

export const spokenOutcome = (game: Game) =>
  uiWords.spoken(titleOf(game), causeOf(game), game.snakes[0]!.score);
