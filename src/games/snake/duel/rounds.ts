import { FEAST_GOAL } from '../bots/duel/levels.ts';
import type { Game } from '../rules/game.ts';
import { LEFT, RIGHT, type Size, UP, cellAt } from '../rules/grid.ts';
import { randomStream } from '../rules/random.ts';
import { type Setup, type Start, twinOf } from '../rules/setup.ts';
import type { SEAT_KINDS } from './feature.ts';

export type SeatKind = (typeof SEAT_KINDS)[number];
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
}

export const DEFAULT_DUEL: Duel = {
  rules: 'blockade',
  seats: ['human', 'medium'],
  size: { width: 20, height: 24 },
  stepMs: 120,
};

/**
 * One round. Seat 0 starts near the foot of the board and seat 1 opposite it, through the centre;
 * seats 2 and 3 are their reflections. `varied` draws the places from the seed.
 */
export function roundSetup(
  { rules, seats, size, stepMs }: Duel,
  seed: number,
  starts: 'usual' | 'varied' = 'usual',
): Setup {
  const { width, height } = size;
  const draw = randomStream(seed, 'start', 0);
  const length = Math.min(DUEL_RULES[rules].length, (height >> 1) - 1);
  const x = starts === 'varied' ? draw(width >> 1) : width >> 2;
  const fromFoot = length - 1 + (starts === 'varied' ? draw((height >> 1) - length + 1) : height >> 3);
  const heading = starts === 'varied' && length === 1 ? ([UP, RIGHT] as const)[draw(2)]! : UP;
  const first: Start = { head: cellAt(size, x, height - 1 - fromFoot), heading, length };
  const third: Start = {
    head: cellAt(size, width - 1 - x, height - 1 - fromFoot),
    heading: heading === UP ? UP : LEFT,
    length,
  };
  return {
    width,
    height,
    walls: [],
    stepMs,
    pace: 1,
    points: 1,
    mods: [],
    seed,
    ...DUEL_RULES[rules].setup,
    ...(DUEL_RULES[rules].setup.foods > 0 && { patience: PATIENCE_LAPS * 2 * (width + height) }),
    starts: [first, twinOf(size, first), third, twinOf(size, third)].slice(0, seats.length),
  };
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
