/** Takes the shortest way to the nearest food, round whatever is solid now, and pays the rival's habit no heed. */
import { routeTo } from '../../src/games/snake/modifiers/rival/habits/routes.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import { type Cell, DIRECTIONS } from '../../src/games/snake/rules/grid.ts';
import { randomStream } from '../../src/games/snake/rules/random.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { headCell } from '../../src/games/snake/rules/snake.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { adjacent, isOpen } from '../../src/games/snake/rules/terrain.ts';

const MOST_STEPS = 1000;

/** A beginner misses `latePercent` of its turns, and goes straight on if it can. */
export function playHeedlessly(setup: Setup, latePercent = 0, seed = 0): Game {
  const game = startGame(setup);
  const draw = randomStream(seed, 'noise', 0);
  const player = game.snakes[0]!;
  const canEnter = (cell: Cell) => isOpen(game, cell) && game.bodies[cell] === 0;
  const isFood = (cell: Cell) => game.items.get(cell)?.kind === 'food';
  while (!game.end && game.steps < MOST_STEPS) {
    const cellTo = (way: (typeof DIRECTIONS)[number]) => adjacent(game, headCell(player), way);
    const ways = [player.heading, ...DIRECTIONS].filter((way) => canEnter(cellTo(way)));
    const [next] = draw(100) < latePercent ? [] : routeTo(game, headCell(player), isFood, canEnter);
    step(game, [ways.find((way) => cellTo(way) === next) ?? ways[0]]);
  }
  return game;
}
