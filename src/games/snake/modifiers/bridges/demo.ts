import { lengthOf } from '../../rules/snake.ts';
import { type Demo, jumped } from '../demo.ts';

export const demo: Demo = {
  shows: [jumped, (game) => jumped(game) && lengthOf(game.snakes[0]!) > 5],
  length: 4,
  run: { seed: 1318, lead: 'dlldr', moves: 'ruuullldrrrrulll' },
};
