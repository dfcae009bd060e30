import type { Game } from '../../rules/game.ts';
import { entryOf } from '../../rules/snake.ts';
import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';
import { isStaggering } from './rule.ts';

function swerves(game: Game): boolean {
  const snake = game.snakes[0]!;
  return isStaggering(game) && snake.heading !== entryOf(snake, snake.head - 1);
}

export const demo: Demo = {
  shows: [(game) => !isStaggering(game), happened('vanished', 'poison'), swerves, swerves, swerves],

  run: { seed: 762, lead: '', moves: 'rulllddddrrllurr' },
};
