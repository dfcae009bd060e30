import { addItem, advanceHead } from './board.ts';
import { serveFoods } from './food.ts';
import type { Game } from './game.ts';
import { type Setup, cellsOfStart } from './setup.ts';
import { emptySnake } from './snake.ts';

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
    foods: [],
    freeCells: cells,
    servings: 0,
    servingsOwed: setup.foods,
    eaten: 0,
    steps: 0,
    stepMs: setup.stepMs,
    end: null,
    events: [],
  };
  for (const cell of setup.walls) addItem(game, { kind: 'wall', cell });
  for (const [seat, start] of setup.starts.entries()) {
    const snake = emptySnake(seat, start.heading);
    for (const cell of cellsOfStart(setup, start)) advanceHead(game, snake, cell, start.heading);
    game.snakes.push(snake);
  }
  serveFoods(game);
  return game;
}
