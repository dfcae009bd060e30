/** A modifier's moving picture in Modes is a short run on a small board, played by the real rules. */
import type { Game } from '../rules/game.ts';
import { DIRECTIONS, distance } from '../rules/grid.ts';
import type { Setup } from '../rules/setup.ts';
import { cellOf, headCell } from '../rules/snake.ts';
import { startGame } from '../rules/start.ts';
import { step } from '../rules/step.ts';
import { setupOf } from '../setups/choice.ts';
import type { ModifierName } from './table.ts';

export const DEMO_SIZE = { width: 6, height: 5 };
const STEP_MS = 260;
/** In the order of `DIRECTIONS`. */
export const MOVE_LETTERS = 'urdl';

export interface Demo {
  /** What the picture must show, in order: each is true after one of its steps. */
  readonly shows: readonly ((game: Game) => boolean)[];
  /** Of the snake at the start, if not 3. */
  readonly length?: number;
  /** At once, if not 1. */
  readonly foods?: number;
  /** `tools/find-demo.ts` finds these. The moves of the `lead` are made before the picture begins. */
  readonly run: { readonly seed: number; readonly lead: string; readonly moves: string };
}

export const demoSetup = (name: ModifierName, { length, foods }: Demo, seed: number): Setup =>
  setupOf({ preset: 'classic', size: DEMO_SIZE, step: STEP_MS, length, foods, mods: [name] }, seed);

export const makeMove = (game: Game, letter: string) =>
  step(game, [DIRECTIONS[MOVE_LETTERS.indexOf(letter)]]);

/** The game as the picture begins. Its modifier must have been loaded. */
export function openingOf(name: ModifierName, demo: Demo): Game {
  const game = startGame(demoSetup(name, demo, demo.run.seed));
  for (const letter of demo.run.lead) makeMove(game, letter);
  return game;
}

/** Whether the latest step had the head go to a cell that is not beside the last. */
export const jumped = ({ setup, snakes: [snake] }: Game) =>
  distance(setup, headCell(snake!), cellOf(snake!, snake!.head - 1)) > 1;
