import type { Game } from '../../rules/game.ts';
import { headCell } from '../../rules/snake.ts';
import { adjacent } from '../../rules/terrain.ts';
import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

const passesGuard = (game: Game) =>
  game.foods.some(({ cell, guards = [] }) =>
    guards.some((side) => adjacent(game, cell, side) === headCell(game.snakes[0]!)),
  );

export const demo: Demo = {
  shows: [passesGuard, happened('ate')],

  run: { seed: 3558, lead: 'uull', moves: 'ddrrrrdlllluurrr' },
};
