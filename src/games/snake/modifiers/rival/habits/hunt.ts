/** Hush's habit, which the Dragon King has too. */
import type { Game } from '../../../rules/game.ts';
import { type Direction, distance } from '../../../rules/grid.ts';
import { headCell } from '../../../rules/snake.ts';
import { type Habit, type Rival, keepStill } from './rival.ts';
import { backOutIfStuck, isInReach, routeTo, wayTo } from './routes.ts';

const WAKING_STEPS = 3;
const SAFE_FOOD_CELLS = 9;

/** It sleeps until the player eats, and then goes blindly to that cell. */
export function hunt(game: Game, rival: Rival, onArrival?: () => void): Direction | undefined {
  if (game.events.some(({ type }) => type === 'ate')) {
    backOutIfStuck(game, rival);
    const meal = headCell(game.snakes[0]!);
    const route = routeTo(
      game,
      headCell(rival),
      (cell) => cell === meal,
      (cell) => isInReach(game, cell),
    );
    return keepStill(rival, 'hunting', WAKING_STEPS, route);
  }
  if (rival.stillSteps > 0) return undefined;
  if (rival.marks[0] === headCell(rival)) rival.marks.shift();
  if (rival.marks.length > 0) return wayTo(game, rival, rival.marks[0]);
  const hasArrived = rival.mood === 'hunting';
  rival.mood = 'asleep';
  if (hasArrived) onArrival?.();
  return undefined;
}

/** A feat is a cell that it has been made to cross. */
export const hush: Habit = {
  // So there is always a food that is safe to eat next.
  suitsFood: (game, cell) => distance(game.setup, cell, headCell(game.snakes[0]!)) >= SAFE_FOOD_CELLS,
  think(game, rival) {
    rival.feats = rival.head + 1 - game.setup.rival!.start.length;
    return hunt(game, rival);
  },
};
