import { lengthOf } from '../../rules/snake.ts';
import type { Demo } from '../demo.ts';
import { crossesBody, happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('ate'), (game) => crossesBody(game) && lengthOf(game.snakes[0]!) > 6],
  length: 4,
  run: { seed: 2615, lead: 'rul', moves: 'llllddrrruuldrrr' },
};
