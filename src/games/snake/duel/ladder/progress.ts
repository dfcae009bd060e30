/** How far up the ladder the player is. It is worked out from the results of duels, and so is backed up with them. */
import { cannotSave } from '../../../../platform/storage.ts';
import type { Transaction } from '../../../../platform/transaction.ts';
import { type DuelResult, againstBots, readDuelResults } from '../results.ts';
import { RUNGS, type Rung, rungOf } from './rungs.ts';

export interface Step {
  readonly rung: Rung;
  readonly played: number;
  readonly won: number;
  readonly isOpen: boolean;
}

export interface Climb {
  readonly steps: readonly Step[];
  readonly beaten: number;
  /** The lowest that is yet to be beaten. */
  readonly next: Rung | undefined;
}

export function climbOf(results: readonly DuelResult[]): Climb {
  const tallies = RUNGS.map((rung) => ({
    rung,
    ...againstBots(results.filter(({ seats }) => rungOf(seats) === rung)),
  }));
  const highest = tallies.findLastIndex(({ won }) => won > 0);
  return {
    // Where nothing can be stored no win is remembered, so every rival can be met.
    steps: tallies.map((tally, index) => ({ ...tally, isOpen: index <= highest + 1 || !!cannotSave.peek() })),
    beaten: tallies.filter(({ won }) => won > 0).length,
    next: tallies.find(({ won }) => won === 0)?.rung,
  };
}

export const readClimb = async (store: Transaction) => climbOf(await readDuelResults(store));
