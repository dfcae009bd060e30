import { isWithin } from '../../../shell/links/options.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Size } from '../rules/grid.ts';
import { MOST_PLACED } from '../storage/setup-schema.ts';
import { MOST_STATES, type Solution, type Verdict } from './solver/solve.ts';
import { puzzleWords } from './words.ts';

export const PUZZLE_SIDE = { min: 5, max: 16 };

export function refuseOutsideLimits({ width, height, placed }: Size & { placed?: readonly unknown[] }): void {
  const { badLink } = puzzleWords;
  if (!placed) throw new Refusal(badLink.notAPuzzle);
  if (!isWithin(width, PUZZLE_SIDE) || !isWithin(height, PUZZLE_SIDE))
    throw new Refusal(badLink.size(width, height, PUZZLE_SIDE));
  if (placed.length > MOST_PLACED) throw new Refusal(badLink.items(placed.length, MOST_PLACED));
}

/** Refuses a puzzle that has no par. */
export function solutionOf(verdict: Verdict): Solution {
  const { unsolvable, tooLarge } = puzzleWords.badLink;
  if (verdict.outcome === 'solved') return verdict;
  throw new Refusal(verdict.outcome === 'tooLarge' ? tooLarge(MOST_STATES) : unsolvable);
}
