import { addItem, removeItem } from './board.ts';
import type { Food, Game } from './game.ts';
import { modifier } from './modifiers/index.ts';
import { drawFreeCell } from './placement.ts';
import type { Snake } from './snake.ts';

const FASTEST_PACED_STEP_MS = 50;

export function serveFoods(game: Game): void {
  for (; game.servingsOwed > 0; game.servingsOwed--) {
    const cell = drawFreeCell(game, 'food', game.servings);
    if (cell === undefined) return;
    const food: Food = { kind: 'food', cell, serving: game.servings++ };
    addItem(game, food);
    for (const name of game.setup.mods) modifier(name).placeFood?.(game, food);
  }
}

export function eat(game: Game, snake: Snake, food: Food): void {
  const serving = game.foods.filter((other) => other.serving === food.serving);
  for (const each of serving) removeItem(game, each);
  // Two heads can share one serving in the same step; it is replaced once.
  if (serving.length > 0) game.servingsOwed++;

  snake.score += game.setup.points;
  if (++game.eaten === game.setup.goal) game.end ??= 'won';
  game.stepMs = Math.max(game.stepMs * game.setup.pace, Math.min(game.stepMs, FASTEST_PACED_STEP_MS));
  game.events.push({ type: 'ate', seat: snake.seat });
  for (const name of game.setup.mods) modifier(name).afterEating?.(game, snake);
}
