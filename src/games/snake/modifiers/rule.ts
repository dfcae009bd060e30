import type { Food, Game, Item, Move, Outcome, Turns } from '../rules/game.ts';
import type { Cell, Direction } from '../rules/grid.ts';
import type { Snake } from '../rules/snake.ts';

/** The hooks of a step, in the order in which they run. Those of the plan must not change the game. */
export interface Modifier {
  /** Before the first food is placed. */
  start?: (game: Game) => void;

  /** Plan: turns that overrule the players'. */
  steer?: (game: Game) => Turns | undefined;
  /** Plan: what its player's turn means for one snake. */
  aim?: (snake: Snake, turn: Direction | undefined) => Direction | undefined;
  /** Plan: whether a head may turn back over its own neck just now. */
  turnsBack?: (game: Game) => boolean;
  /** Plan, and all placement: the cell that lies past the board's edge. */
  beyondEdge?: (game: Game, cell: Cell, direction: Direction) => Cell;
  /** Plan: where a head that runs into an item lands instead. */
  destination?: (game: Game, item: Item) => Cell | undefined;
  /** Plan: adjusts the moves to each other, before any collision. */
  together?: (moves: readonly Move[]) => void;
  /** Plan: another outcome for the move. */
  collide?: (game: Game, outcome: Outcome, move: Move, moves: readonly Move[]) => Outcome | undefined;

  /** Every snake has moved, waited or crashed, and none has eaten yet. */
  afterMove?: (game: Game, move: Move) => void;
  afterEating?: (game: Game, snake: Snake, food: Food) => void;
  afterStep?: (game: Game) => void;
  /** A test of the cells on which it would like a food. */
  suitsFood?: (game: Game) => (cell: Cell) => boolean;
  /** A serving has just been placed. */
  placeFood?: (game: Game, serving: number) => void;
  /** Last of all, and at the start: puts right whatever the other modifiers have made unfair. */
  repair?: (game: Game) => void;
}
