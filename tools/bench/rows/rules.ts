import { DIRECTIONS } from '../../../src/games/snake/rules/grid.ts';
import { headCell } from '../../../src/games/snake/rules/snake.ts';
import { step } from '../../../src/games/snake/rules/step.ts';
import type { Group } from '../row.ts';
import { gameOnTour, tourHeading } from '../tour.ts';

const STEPS = 3_000_000;
const TURNS = DIRECTIONS.map((direction) => [direction]);

export const rules: Group = async function* (lab) {
  for (const length of [3, 30_000]) {
    const { rate } = await lab.medians({ rate: async () => millionStepsPerSecond(length) });
    const measure = `rules in Node, length ${length.toLocaleString('en')}`;
    yield { measure, target: 5, moreIsBetter: true, value: rate, unit: 'M steps/s' };
  }
};

function millionStepsPerSecond(length: number): number {
  const game = gameOnTour(length);
  const tour = Uint8Array.from(game.bodies, (_, cell) => tourHeading(game.setup, cell));
  const startMs = performance.now();
  while (game.steps < STEPS && !game.end) step(game, TURNS[tour[headCell(game.snakes[0]!)]!]!);
  return game.steps / (performance.now() - startMs) / 1000;
}
