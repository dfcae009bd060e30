/** How a run ended, in words. */
import { uiWords } from '../../../../shell/ui/words.ts';
import { type CrashLine, crashWords, modifierWords } from '../../modifiers/words.ts';
import { crashOf } from '../../rules/crash.ts';
import type { Game } from '../../rules/game.ts';
import { ruleOf } from '../../rules/modifiers.ts';
import { snakeWords } from '../../words.ts';
import { cardWords } from '../words.ts';

export const titleOf = ({ end }: Game) => (end === 'won' ? cardWords.won : snakeWords.gameOver);

export function causeOf(game: Game): string {
  const { setup, eaten } = game;
  const ending = setup.mods
    .map((name) => modifierWords[name].endings?.[ruleOf(name).ending!(game)])
    .find(Boolean);
  if (ending) return ending;
  const crash = crashOf(game);
  if (!crash) return setup.goal > 0 && eaten >= setup.goal ? cardWords.ends.goal : cardWords.ends.won;
  const common: Partial<Record<string, CrashLine>> = cardWords.crashes;
  const line = crashWords(crash.cause) ?? common[crash.cause] ?? cardWords.crashes.wall;
  const otherSnake = setup.mods.map((name) => modifierWords[name].otherSnake).find(Boolean);
  return line(crash.snake.seat === 0 ? undefined : otherSnake);
}

export const spokenOutcome = (game: Game) =>
  uiWords.spoken(titleOf(game), causeOf(game), game.snakes[0]!.score);
