import { FEAST_GOAL } from '../bots/duel/levels.ts';
import type { StyleName } from '../bots/duel/styles.ts';
import type { ModifierName } from '../modifiers/table.ts';
import type { Game } from '../rules/game.ts';
import type { Size } from '../rules/grid.ts';
import { inLatestEdition } from '../rules/modifiers.ts';
import type { Setup } from '../rules/setup.ts';
import type { MazeName } from '../setups/mazes.ts';
import type { SEAT_KINDS } from './feature.ts';
import { layOut } from './layout.ts';

/** Only the ladder seats a rival, who goes by the name of its style. */
export type SeatKind = (typeof SEAT_KINDS)[number] | StyleName;
export const SEAT_COUNT = { min: 2, max: 4 };

export const DUEL_RULES = {
  blockade: { roundsToWin: 6, length: 1, setup: { trails: true, foods: 0, goal: 0 } },
  feast: { roundsToWin: 3, length: 3, setup: { foods: 3, goal: FEAST_GOAL } },
} as const;
export type DuelRules = keyof typeof DUEL_RULES;

/** A round with food ends when nobody has eaten in the time that it takes to lap the board this often. */
const PATIENCE_LAPS = 3;

/** Bots that are evenly matched can draw the same round for ever. */
const MOST_DRAWS = 20;

export interface Duel {
  readonly rules: DuelRules;
  readonly seats: readonly SeatKind[];
  readonly size: Size;
  readonly stepMs: number;
  readonly maze?: MazeName;
  readonly mods?: readonly ModifierName[];
  /** Each round's seed decides where the snakes start. */
  readonly variesStarts?: boolean;
}

export const DEFAULT_DUEL: Duel = {
  rules: 'blockade',
  seats: ['human', 'medium'],
  size: { width: 20, height: 24 },
  stepMs: 120,
};

export function roundSetup(duel: Duel, seed: number): Setup {
  const { width, height } = duel.size;
  const { length, setup } = DUEL_RULES[duel.rules];
  return inLatestEdition({
    width,
    height,
    stepMs: duel.stepMs,
    pace: 1,
    points: 1,
    mods: duel.mods ?? [],
    seed,
    ...setup,
    ...(setup.foods > 0 && { patience: PATIENCE_LAPS * 2 * (width + height) }),
    ...layOut(duel, Math.min(length, (height >> 1) - 1), seed),
  });
}

/** The last snake alive, the first to the goal, or the best fed when time is up. Nobody takes a round that two share. */
export function roundWinner({ setup, snakes, end }: Game): number | null {
  const living = snakes.filter(({ alive }) => alive);
  const goal = end === 'time' ? Math.max(...living.map(({ eaten }) => eaten)) : setup.goal;
  const fed = living.filter(({ eaten }) => goal > 0 && eaten >= goal);
  const [winner, other] = fed.length > 0 ? fed : living;
  return winner && !other ? winner.seat : null;
}

export function isMatchOver({ rules }: Duel, wins: readonly number[], rounds: number): boolean {
  const draws = wins.reduce((left, count) => left - count, rounds);
  return wins.includes(DUEL_RULES[rules].roundsToWin) || draws >= MOST_DRAWS;
}

/** The seat with the most rounds, unless two have as many. */
export function matchWinner(wins: readonly number[]): number | null {
  const most = Math.max(...wins);
  return wins.indexOf(most) === wins.lastIndexOf(most) ? wins.indexOf(most) : null;
}

/** How many steps the round will last if nobody eats. */
export const stepsLeft = ({ setup, steps, lastMealStep }: Game) =>
  (setup.patience ?? Infinity) - (steps - lastMealStep);
