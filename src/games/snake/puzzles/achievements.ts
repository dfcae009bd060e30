import type { PuzzleAchievement } from '../achievements/achievements.ts';
import { longestStreak } from '../storage/streak.ts';
import { packSeals, sealsIn } from './packs/pack-puzzle.ts';
import { PACKED_PUZZLES, PACK_NAMES, puzzlesOf } from './packs/packs.ts';
import { DRAWN, type Seals, goldsAmong } from './storage/seals.ts';

const TESTS: Record<PuzzleAchievement, (seals: Seals) => boolean> = {
  firstSeal: (seals) => seals.size > 0,
  fullPack: (seals) => PACK_NAMES.some((pack) => sealsIn(pack, seals).length === puzzlesOf(pack).length),
  goldsmith: (seals) => goldsAmong(seals.values()) >= 25,
  sevenDays: (seals) => longestStreak(seals) >= 7,
  allEighty: (seals) => packSeals(seals).length === PACKED_PUZZLES.length,
};

/** Anyone can draw a puzzle of one move, so those that players draw do not count. */
export function achievementsOf(seals: Seals): PuzzleAchievement[] {
  const counted = new Map([...seals].filter(([key]) => !key.startsWith(DRAWN)));
  return (Object.keys(TESTS) as PuzzleAchievement[]).filter((name) => TESTS[name](counted));
}
