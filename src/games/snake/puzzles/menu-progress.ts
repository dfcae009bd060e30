import { localDate } from '../../../platform/dates.ts';
import type { Progress } from '../../../shell/feature.ts';
import { streakOf } from '../storage/streak.ts';
import { packSeals, titleOf } from './packs/pack-puzzle.ts';
import { PACKED_PUZZLES } from './packs/packs.ts';
import { readStanding } from './standing.ts';
import { puzzleWords as text } from './words.ts';

/** The puzzle to play next, and the streak that is at stake or else the seals so far. */
export async function readProgress(): Promise<Progress | undefined> {
  const [{ seals, next }, today] = [await readStanding(), localDate()];
  if (seals.size === 0) return undefined;
  const atStake = seals.has(today) ? 0 : streakOf(seals, today);
  return {
    line: next && text.list.upNext(titleOf(next)),
    tag: atStake
      ? text.list.streak(atStake)
      : text.list.seals(packSeals(seals).length, PACKED_PUZZLES.length),
  };
}
