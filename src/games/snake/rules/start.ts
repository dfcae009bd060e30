import { addItem, addSnake } from './board.ts';
import { serveFoods } from './food.ts';
import type { Game } from './game.ts';
import { hooksOf } from './modifiers.ts';
import type { Setup } from './setup.ts';

/** The setup's modifiers must have been loaded. */
export function startGame(setup: Setup): Game {
  const cells = setup.width * setup.height;
  const game: Game = {
    setup,
    snakes: [],
    bodies: new Uint16Array(cells),
    owners: new Uint8Array(cells),
    items: new Map(),
    hasItem: new Uint8Array(cells),
    kinds: {},
    foods: [],
    freeCells: cells,
    servings: 0,
    servingsOwed: setup.foods,
    eaten: 0,
    lastMealStep: 0,
    notes: {},
    steps: 0,
    stepMs: setup.stepMs,
    timeMs: 0,
    end: null,
    events: [],
  };
  for (const cell of setup.walls) addItem(game, { kind: 'wall', cell });
  for (const start of setup.starts) addSnake(game, start);
  for (const hook of hooksOf(game).start) hook(game);
  serveFoods(game);
  for (const hook of hooksOf(game).repair) hook(game);
  return game;
}
