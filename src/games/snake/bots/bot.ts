import type { Warnings } from '../modifiers/rule.ts';
import { itemAt } from '../rules/board.ts';
import { copyGame } from '../rules/copy.ts';
import type { Food, Game, Item, Outcome } from '../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, type Size } from '../rules/grid.ts';
import { hasTrait, hooksOf, ruleOf } from '../rules/modifiers.ts';
import { planSteered } from '../rules/plan.ts';
import type { Snake } from '../rules/snake.ts';
import { adjacent, isOpen } from '../rules/terrain.ts';

/** A live view of what a player sees. Nothing in it leads to the seed, or to food that is yet to come. */
export interface Sight extends Size {
  /** What the modifiers, taken together, do to a snake. */
  readonly keepsPathsClear: boolean;
  readonly keepsTourClear: boolean;
  readonly petrifies: boolean;
  readonly joinsEdges: boolean;
  readonly hasTwin: boolean;
  /** Whether tails stay where they are, as in Blockade. */
  readonly trails: boolean;
  readonly snakes: readonly Readonly<Snake>[];
  /** How many segments lie on each cell. */
  readonly bodies: Readonly<Uint16Array>;
  readonly items: ReadonlyMap<Cell, Item>;
  steps(): number;
  stepsSinceMeal(): number;
  foods(): readonly Food[];
  itemAt(cell: Cell): Item | undefined;
  adjacent(cell: Cell, direction: Direction): Cell;
  /** Where a head that enters the cell comes out. */
  landing(cell: Cell): Cell;
  /** On the board and free of anything solid, bodies aside. */
  isOpen(cell: Cell): boolean;
  warn(warnings: Warnings, snake: Snake): void;
  /** A copy to play ahead on, in which chance follows the bot's own seed. See `copyGame` for `spare`. */
  imagine(botSeed: number, spare?: Game): Game;
  /** What a turn would come to, if every rival went straight on. */
  outcomeOf(seat: number, direction: Direction): Outcome;
}

/** Plays one seat of one game. It is asked before every step, and may be started in mid-run. */
export interface Bot {
  choose(): Direction;
  /** The cells that it means to enter next, in order. */
  route?(): readonly Cell[];
}

export type MakeBot = (sight: Sight, seat: number) => Bot;

export function sightOf(game: Game): Sight {
  const { width, height, mods, trails = false } = game.setup;
  const { snakes, bodies, items } = game;
  return {
    width,
    height,
    keepsPathsClear: mods.every((name) => ruleOf(name).keepsPathsClear),
    keepsTourClear: mods.map(ruleOf).every((rule) => rule.keepsPathsClear || rule.keepsTourClear),
    petrifies: mods.some((name) => ruleOf(name).petrifies),
    joinsEdges: hasTrait(mods, 'joinsEdges'),
    hasTwin: hasTrait(mods, 'hasTwin'),
    trails,
    snakes,
    bodies,
    items,
    steps: () => game.steps,
    stepsSinceMeal: () => game.steps - game.lastMealStep,
    foods: () => game.foods,
    itemAt: (cell) => itemAt(game, cell),
    adjacent: (cell, direction) => adjacent(game, cell, direction),
    landing(cell) {
      const item = itemAt(game, cell);
      return item ? hooksOf(game).destination.reduce((to, hook) => hook(game, item) ?? to, cell) : cell;
    },
    isOpen: (cell) => isOpen(game, cell),
    warn: (warnings, snake) => hooksOf(game).warnBots.forEach((hook) => hook(game, warnings, snake)),
    imagine: (botSeed, spare) => ({ ...copyGame(game, spare), setup: { ...game.setup, seed: botSeed } }),
    outcomeOf(seat, direction) {
      const turns = snakes.map((_, each) => (each === seat ? direction : undefined));
      const ownMoves = planSteered(game, turns).filter(({ snake }) => snake.player === seat);
      return ownMoves.find(({ outcome }) => outcome !== 'pass')?.outcome ?? 'pass';
    },
  };
}

/** The turn that leads from a cell to another, if they are neighbours. */
export const wayBetween = (sight: Sight, from: Cell, to: Cell) =>
  DIRECTIONS.find((way) => sight.adjacent(from, way) === to);
