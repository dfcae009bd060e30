import type { Game } from '../../../rules/game.ts';
import type { Cell, Direction } from '../../../rules/grid.ts';
import type { Start } from '../../../rules/setup.ts';
import type { Snake } from '../../../rules/snake.ts';

export const RIVAL_NAMES = ['puddle', 'tusk', 'magpie', 'hush', 'flurry', 'king'] as const;
export type RivalName = (typeof RIVAL_NAMES)[number];

/** Part of `setupKey`, so its fields keep this order. */
export interface RivalSetup {
  readonly name: RivalName;
  readonly start: Start;
  /** The player wins with this many feats, or with 0 by the setup's own goal. */
  readonly feats: number;
  /** The rival wins by eating this many foods, or with 0 never. */
  readonly appetite: number;
  /** Where its habit puts stalks or coins. */
  readonly spots: readonly Cell[];
}

export type Mood =
  | 'roaming'
  | 'asleep'
  | 'frozen'
  | 'bolting'
  | 'dazed'
  | 'aiming'
  | 'charging'
  | 'hunting'
  | 'breathing';

/** All that a rival remembers lies on its snake, so a copy of a game holds it too. It never grows. */
export interface Rival extends Snake {
  mood: Mood;
  /** For how many more steps it keeps still. */
  stillSteps: number;
  /** Its next move, chosen before the player's is known. With none it keeps still. */
  turn: Direction | undefined;
  /** The cells that it wants or threatens, nearest first. The board shows them. */
  marks: Cell[];
  /** What the player has done toward beating it. */
  feats: number;
}

/** A stored win must replay for ever, so a released habit never changes. A new way to play takes a new name. */
export interface Habit {
  start?(game: Game, spots: readonly Cell[]): void;
  suitsFood?(game: Game, cell: Cell): boolean;
  /** Takes stock after each step, and gives the next move. */
  think(game: Game, rival: Rival, hasEaten: boolean): Direction | undefined;
}

export const rivalIn = (game: Game) => game.snakes[1] as Rival;

export function keepStill(rival: Rival, mood: Mood, steps: number, marks: Cell[] = []): undefined {
  Object.assign(rival, { mood, stillSteps: steps, marks });
}
