import type { ModifierItem } from '../modifiers/table.ts';
import type { Cell, Direction } from './grid.ts';
import type { Setup } from './setup.ts';
import type { Snake } from './snake.ts';

export type Crash = 'wall' | 'self' | 'rival' | 'hazard';
export type End = Crash | 'won' | 'time';

/** What modifiers put on a food. Each adds its own optional fields, by declaration merging. */
export interface FoodFields {}

export interface Food extends FoodFields {
  readonly kind: 'food';
  readonly cell: Cell;
  /** Foods placed together share a serving, and all go when one is eaten. */
  readonly serving: number;
}

/** A cell holds one item at most. An item never changes: another takes its place. */
export type Item = Food | { readonly kind: 'wall'; readonly cell: Cell } | ModifierItem;

export type ItemKind = Item['kind'];
export type ItemOf<Kind extends ItemKind> = Item & { readonly kind: Kind };

export type GameEvent =
  | { readonly type: 'appeared' | 'vanished'; readonly item: Item }
  | { readonly type: 'changed'; readonly item: Item; readonly before: Item }
  | { readonly type: 'ate' | 'reversed' | 'fell' | 'crashed'; readonly seat: number };

/** What modifiers remember. Each adds its own optional fields, by declaration merging. */
export interface Notes {}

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
  /** The items again, by kind, oldest first. */
  readonly kinds: { [Kind in ItemKind]?: Set<ItemOf<Kind>> };
  foods: Food[];
  freeCells: number;
  servings: number;
  /** Servings that are due, and wait for a free cell. */
  servingsOwed: number;
  eaten: number;
  lastMealStep: number;
  readonly notes: Notes;
  steps: number;
  stepMs: number;
  /** The sum of the steps' times, which is the same on any device. */
  timeMs: number;
  end: End | null;
  /** What the latest step did. */
  events: GameEvent[];
}

export type Outcome = 'pass' | 'wait' | Crash;

/** What one snake is about to do. */
export interface Move {
  readonly snake: Snake;
  readonly heading: Direction;
  /** Where the head lands. */
  readonly cell: Cell;
  /** What it runs into on the way. */
  readonly item: Item | undefined;
  grows: boolean;
  outcome: Outcome;
}

/** One entry for each seat. */
export type Turns = readonly (Direction | undefined)[];

export const isCrash = (outcome: Outcome): outcome is Crash => outcome !== 'pass' && outcome !== 'wait';
