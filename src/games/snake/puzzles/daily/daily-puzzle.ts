import { localDate } from '../../../../platform/dates.ts';
import { streakOf } from '../../storage/streak.ts';
import { setupOfRows } from '../picture.ts';
import type { Puzzle } from '../puzzle.ts';
import { puzzleWords } from '../words.ts';
import POOL from './pool.json' with { type: 'json' };
import { daysSinceFirst, entryOfDay } from './schedule.ts';

/** For any date from the first. */
export function dailyPuzzle(date: string): Puzzle {
  const { par, rules, rows } = entryOfDay(POOL, daysSinceFirst(date));
  return {
    link: `#/puzzle/${date}`,
    title: puzzleWords.ofDay(date),
    setup: setupOfRows(rows, rules),
    par,
    sealKey: date,
    explainsRules: true,
    next: () => ({ label: puzzleWords.title, link: '#/puzzles' }),
    streak: (seals) => streakOf(seals, localDate()),
  };
}
