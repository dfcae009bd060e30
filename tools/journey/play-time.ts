/** A guess at how long a person takes to win a level for the first time. No person was measured for it. */
import type { Setup } from '../../src/games/snake/rules/setup.ts';

const LOOKING_SECONDS = 30;
/** From a crash to the next start. */
const RETRY_SECONDS = 5;
/** A first win is this much longer than the shortest. */
const DETOUR = 1.25;
/** Lost in finding out what the trap is, where there is one. */
const TRIES_TO_LEARN = 2;

/** The share of turns that end in a crash. */
export const SLIPS = { steady: 1 / 50, clumsy: 1 / 25 };

export function secondsToWin({ stepMs }: Setup, moves: string, hasTrap: boolean, slip: number): number {
  const runSeconds = (DETOUR * moves.length * stepMs) / 1000;
  const turns = DETOUR * (moves.match(/(.)\1*/g)!.length - 1);
  const lostTries = (1 - slip) ** -turns - 1 + (hasTrap ? TRIES_TO_LEARN : 0);
  return LOOKING_SECONDS + lostTries * (runSeconds / 2 + RETRY_SECONDS) + runSeconds;
}
