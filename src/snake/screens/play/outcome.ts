/** How a run ended, in words. */
import { cardWords } from '../../../shell/words/cards.ts';
import { words } from '../../../shell/words/first.ts';
import type { Game } from '../../rules/game.ts';
import { OUTSIDE, neighbour } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';

export const titleOf = ({ end }: Game) => (end === 'won' ? cardWords.won : words.hud.gameOver);

export function causeOf({ setup, snakes, end, eaten }: Game): string {
  if (end === 'won' && eaten >= setup.goal && setup.goal > 0) return cardWords.ends.goal;
  const snake = snakes[0]!;
  const facesEdge = neighbour(setup, headCell(snake), snake.heading) === OUTSIDE;
  return cardWords.ends[end === 'wall' && facesEdge ? 'edge' : end!];
}

export const spokenOutcome = (game: Game) =>
  cardWords.spoken(titleOf(game), causeOf(game), game.snakes[0]!.score);
