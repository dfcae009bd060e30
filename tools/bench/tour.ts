import { advanceHead, isFree, removeItem } from '../../src/games/snake/rules/board.ts';
import { serveFoods } from '../../src/games/snake/rules/food.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import {
  type Cell,
  DOWN,
  type Direction,
  LEFT,
  RIGHT,
  type Size,
  UP,
  columnOf,
  neighbour,
  rowOf,
} from '../../src/games/snake/rules/grid.ts';
import { recordStep } from '../../src/games/snake/rules/record.ts';
import { headCell, lengthOf } from '../../src/games/snake/rules/snake.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { type RunState, newRunState } from '../../src/games/snake/run/run.ts';
import { readChoice, setupOf } from '../../src/games/snake/setups/choice.ts';

/** The way on from a cell, along a closed tour of a board of even height that runs with the standard start. */
export function tourHeading(size: Size, cell: Cell): Direction {
  const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
  const isFlipped = (size.height >> 1) % 2 === 1;
  const row = isFlipped ? size.height - 1 - y : y;
  const [on, back] = isFlipped ? ([UP, DOWN] as const) : ([DOWN, UP] as const);
  if (x === 0) return row === 0 ? RIGHT : back;
  if (row % 2 === 0) return x < size.width - 1 ? RIGHT : on;
  return x > 1 || row === size.height - 1 ? LEFT : on;
}

/** The largest board, with a snake of this length laid along the tour. */
export function gameOnTour(length: number): Game {
  const game = startGame(setupOf(readChoice('size=256x256'), 1));
  const snake = game.snakes[0]!;
  while (lengthOf(snake) < length) {
    snake.heading = tourHeading(game.setup, headCell(snake));
    const cell = neighbour(game.setup, headCell(snake), snake.heading);
    if (!isFree(game, cell)) {
      removeItem(game, game.foods[0]!);
      game.servingsOwed++;
    }
    advanceHead(game, snake, cell, snake.heading);
  }
  serveFoods(game);
  return game;
}

/** A run along the tour, of a setup given as the options of a link. */
export function touringRun(options: string, steps: number, seed = 9): RunState {
  const state = newRunState(setupOf(readChoice(options), seed));
  const snake = state.game.snakes[0]!;
  while (state.game.steps < steps) {
    if (state.game.end) throw new Error(`A run of ${options} ended at step ${state.game.steps}.`);
    const heading = tourHeading(state.game.setup, headCell(snake));
    const turns = [heading === snake.heading ? undefined : heading];
    recordStep(state.record, turns);
    step(state.game, turns);
  }
  return state;
}
