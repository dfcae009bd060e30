import { addItem, removeItem } from './board.ts';
import type { Food, Game } from './game.ts';
import type { Cell } from './grid.ts';
import { hooksOf } from './modifiers.ts';
import { drawFreeCell } from './placement.ts';
import type { Snake } from './snake.ts';

const FASTEST_PACED_STEP_MS = 50;

/** A food, or what will become one. */
export const MEAL_KINDS = ['food', 'laterFood', 'chest', 'goal'] as const;

export const foodsOf = (game: Game, serving: number) => game.foods.filter((food) => food.serving === serving);

/** A cell that suits every modifier, or failing that any free cell. */
export function drawFoodCell(game: Game, purpose: string, serving: number): Cell | undefined {
  const preferences = hooksOf(game).suitsFood.map((hook) => hook(game));
  const preferred =
    preferences.length > 0
      ? drawFreeCell(game, purpose, serving, (cell) => preferences.every((suits) => suits(cell)))
      : undefined;
  return preferred ?? drawFreeCell(game, purpose, serving);
}

export function serveFoods(game: Game): void {
  for (; game.servingsOwed > 0; game.servingsOwed--) {
    const cell = drawFoodCell(game, 'food', game.servings);
    if (cell === undefined) return;
    const serving = game.servings++;
    addItem(game, { kind: 'food', cell, serving });
    for (const hook of hooksOf(game).placeFood) hook(game, serving);
  }
}

export function speedUp(game: Game, pace: number): void {
  game.stepMs = Math.max(game.stepMs * pace, Math.min(game.stepMs, FASTEST_PACED_STEP_MS));
}

export function eat(game: Game, snake: Snake, food: Food): void {
  const serving = foodsOf(game, food.serving);
  for (const each of serving) removeItem(game, each);
  // Two heads can share one serving in the same step; it is replaced once.
  if (serving.length > 0) game.servingsOwed++;

  const player = game.snakes[snake.player]!;
  player.score += game.setup.points;
  // Placed items decide for themselves, since a gate may follow the last food.
  if (++player.eaten === game.setup.goal && !game.setup.placed) game.end ??= 'won';
  game.eaten++;
  game.lastMealStep = game.steps;
  speedUp(game, game.setup.pace);
  game.events.push({ type: 'ate', seat: snake.seat });
  for (const hook of hooksOf(game).afterEating) hook(game, snake, food);
}
