import type { Food, Game, Item, Move, Outcome, Turns } from '../rules/game.ts';
import type { Cell, Direction } from '../rules/grid.ts';
import type { Snake } from '../rules/snake.ts';

/**
 * What an item is to a head. It can enter a `prize`, which bots make for, and a `harmless` or `harmful` one. The
 * others are solid: it can get a `movable` one out of its way, as by pushing it or setting it off, but not a `fixed` one.
 */
export type Nature = 'prize' | 'harmless' | 'harmful' | 'movable' | 'fixed';

export interface ItemTraits {
  readonly nature: Nature;
  /** Whether it glows in the dark, as all must that a player has to find in order to eat. */
  readonly isLit: boolean;
  /** Only its type matters: what such an item holds besides `kind` and `cell`. */
  readonly fields?: object;
  /** Exempts it from the rule that nothing appears within three steps of a head. */
  readonly mayAppearNear?: true;
  /** Another item may replace it. */
  readonly givesWay?: true;
  /** It comes and goes with a body, so like a body it seals nothing off for good. */
  readonly goesWithTail?: true;
  /** It is part of a detour, beside which nothing solid is placed. */
  readonly isCrossing?: true;
  /** The kind of item, of the same serving, onto which bots should push it. */
  readonly pushedTo?: string;
  /** The kind that the page API calls it, if it is one state of another item. */
  readonly shownAs?: string;
  /** The page API leaves it out, as a part of another item. */
  readonly isUnlisted?: true;
}

/** By kind. A rule.ts that has items exports one as `items`. */
export type ItemTable = Record<string, ItemTraits>;

/** What the autopilot cannot tell from the natures of items. */
export interface Warnings {
  /** A head cannot enter the cell on this heading. `OUTSIDE` is ignored. */
  bar(cell: Cell, heading: Direction): void;
  /** A head that enters the cell exactly this many steps from now will crash. */
  strike(cell: Cell, inSteps: number): void;
  /** Whatever lies on the cell, a head can enter it from this many steps from now. */
  clear(cell: Cell, inSteps: number): void;
  /** The next turn is this one, whatever the player chooses. */
  force(turn: Direction): void;
}

/** The hooks of a step, in the order in which they run. Those of the plan must not change the game. */
export interface ModifierHooks {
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
  /** Plan, and all placement: where a way that leads into an item's cell comes out. */
  detour?: (game: Game, cell: Cell, direction: Direction) => Cell;
  /** Plan: where a head that runs into an item lands instead. */
  destination?: (game: Game, item: Item) => Cell | undefined;
  /** Plan: adjusts the moves to each other, or removes them, before any collision. */
  together?: (moves: Move[], game: Game) => void;
  /** Plan: another outcome for the move. */
  collide?: (game: Game, outcome: Outcome, move: Move, moves: readonly Move[]) => Outcome | undefined;

  /** Every snake has moved, waited or crashed, and none has eaten yet. */
  afterMove?: (game: Game, move: Move) => void;
  afterEating?: (game: Game, snake: Snake, food: Food) => void;
  afterStep?: (game: Game) => void;
  /** A test of the cells that suit a food. */
  suitsFood?: (game: Game) => (cell: Cell) => boolean;
  /** A serving has just been placed. */
  placeFood?: (game: Game, serving: number) => void;
  /** Last of all, and at the start: puts right whatever chance has made unfair. Placed items are left as they are. */
  repair?: (game: Game) => void;
  /** Not part of a step. It must tell only what a player can see. */
  warnBots?: (game: Game, warnings: Warnings, snake: Snake) => void;
}

export interface Modifier extends ModifierHooks {
  /** It puts nothing in the way and never moves the snake, so the autopilot can fill the board as a plain one. */
  readonly keepsPathsClear: boolean;
  /** Failing that: it puts nothing in the way of a snake that keeps to one tour of the board. */
  readonly keepsTourClear?: true;
  /** Whether a meal leaves something solid where the bodies lie, so that no tail can be counted on to make way. */
  readonly petrifies?: true;
  /**
   * Once a crash has ended the game: the cause, if it was this modifier's, as its words.ts names it under `crashes`.
   * `cell` is the one ahead of the head, and `item` is what lay there as that step began.
   */
  blame?(
    game: Game,
    crash: { snake: Snake; cell: Cell; item?: Item },
  ): { cause: string; cell: Cell } | undefined;
  /** Once the game is over: how it ended, if its words.ts has a line of that name under `endings`. */
  ending?(game: Game): string;
  /** For other modifiers: whether any head may cross this segment. */
  isGap?(segment: number): boolean;
  /** The fields that it adds to a snake or an item in the page API. */
  reportSnake?(snake: Snake): object;
  reportItem?(item: Item): object | false;
}
