import type { Food, Game, Move, Outcome } from '../game.ts';
import type { Cell, Direction } from '../grid.ts';
import type { Snake } from '../snake.ts';

/** The hooks of a step, in the order in which they run. Those of the plan must change nothing. */
export interface Modifier {
  /** Plan: another cell for the head to land on. */
  destination?(game: Game, cell: Cell, snake: Snake, heading: Direction): Cell | undefined;
  /** Plan: another outcome for the move. */
  meet?(game: Game, outcome: Outcome, move: Move): Outcome | undefined;
  afterEating?(game: Game, snake: Snake): void;
  /** A food has just been placed. */
  placeFood?(game: Game, food: Food): void;
}
