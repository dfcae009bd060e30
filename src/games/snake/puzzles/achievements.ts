import type { PuzzleAchievement } from '../achievements/achievements.ts';
import { longestStreak } from '../storage/streak.ts';
import { packSeals, sealsIn } from './packs/pack-puzzle.ts';
import { PACKED_PUZZLES, PACK_NAMES, puzzlesOf } from './packs/packs.ts';
import { type Seals, goldsAmong } from './storage/seals.ts';

const TESTS: Record<PuzzleAchievement, (seals: Seals) => boolean> = {
  firstSeal: (seals) => seals.size > 0,
  fullPack: (seals) => PACK_NAMES.some((pack) => sealsIn(pack, seals).length === puzzlesOf(pack).length),
  goldsmith: (seals) => goldsAmong(seals.values()) >= 25,
  sevenDays: (seals) => longestStreak(seals) >= 7,
  allEighty: (seals) => packSeals(seals).length === PACKED_PUZZLES.length,
};

export const achievementsOf = (seals: Seals) =>
  (Object.keys(TESTS) as PuzzleAchievement[]).filter((name) => TESTS[name](seals));
