import { lengthOf } from '../../rules/snake.ts';
import type { Demo } from '../demo.ts';
import { crossesBody } from '../look.ts';

export const demo: Demo = {
  shows: [(game) => crossesBody(game) && lengthOf(game.snakes[0]!) > 10],
  length: 4,
  run: { seed: 3354, lead: 'uulllldddruuurrrrd', moves: 'dllllurrrddllurr' },
};
