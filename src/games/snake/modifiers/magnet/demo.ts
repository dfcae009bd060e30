import type { Game } from '../../rules/game.ts';
import { distance } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

const driftsFromAfar = (game: Game) =>
  happened('changed', 'food')(game) &&
  distance(game.setup, game.foods[0]!.cell, headCell(game.snakes[0]!)) > 2;

export const demo: Demo = {
  shows: [driftsFromAfar, driftsFromAfar, driftsFromAfar, happened('ate')],

  run: { seed: 5748, lead: 'rrd', moves: 'lllluurrrddllluu' },
};
