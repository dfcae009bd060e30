import type { Cell, Direction } from './grid.ts';
import type { Setup } from './setup.ts';
import type { Snake } from './snake.ts';

export type Crash = 'wall' | 'self' | 'rival' | 'hazard';
export type End = Crash | 'won';

export interface Food {
  readonly kind: 'food';
  readonly cell: Cell;
  /** Foods placed together share a serving, and all go when one is eaten. */
  readonly serving: number;
}

export type Item = Food | { readonly kind: 'wall'; readonly cell: Cell };

export type GameEvent =
  | { readonly type: 'appeared' | 'vanished'; readonly item: Item }
  | { readonly type: 'ate' | 'reversed' | 'crashed'; readonly seat: number };

/** Plain data: `structuredClone` makes a checkpoint of it. */
export interface Game {
  readonly setup: Setup;
  readonly snakes: Snake[];
  /** How many segments lie on each cell. */
  readonly bodies: Uint16Array;
  /** The seat that last entered each cell. */
  readonly owners: Uint8Array;
  readonly items: Map<Cell, Item>;
  /** 1 on each cell that is in `items`, which is quicker to ask than the map. */
  readonly hasItem: Uint8Array;
  foods: Food[];
  freeCells: number;
  servings: number;
  /** Servings that are due, and wait for a free cell. */
  servingsOwed: number;
  eaten: number;
  steps: number;
  stepMs: number;
  end: End | null;
  /** What the latest step did. */
  events: GameEvent[];
}

export type Outcome = 'pass' | 'wait' | Crash;

/** What one snake is about to do. */
export interface Move {
  readonly snake: Snake;
  readonly heading: Direction;
  readonly cell: Cell;
  readonly item: Item | undefined;
  outcome: Outcome;
}

/** One entry for each seat. */
export type Turns = readonly (Direction | undefined)[];

export const isCrash = (outcome: Outcome): outcome is Crash => outcome !== 'pass' && outcome !== 'wait';
