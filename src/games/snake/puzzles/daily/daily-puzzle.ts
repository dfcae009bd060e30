import { localDate } from '../../../../platform/dates.ts';
import { setupOfRows } from '../../setups/picture.ts';
import { streakOf } from '../../storage/streak.ts';
import { linkOfDay } from '../day-link.ts';
import type { Puzzle } from '../puzzle.ts';
import { puzzleWords } from '../words.ts';
import POOL from './pool.json' with { type: 'json' };
import { daysSinceFirst, entryOfDay } from './schedule.ts';

const FROM_THE_SIDE = ['cliffs', 'clouds'] as const;
const FROM_ABOVE = ['garden', 'market', 'palace', 'harbour', 'moon', 'canals'] as const;

/** For any date from the first. */
export function dailyPuzzle(date: string): Puzzle {
  const day = daysSinceFirst(date);
  const { par, rules, rows } = entryOfDay(POOL, day);
  const scenes = rules.includes('gravity') ? FROM_THE_SIDE : FROM_ABOVE;
  return {
    link: linkOfDay(date),
    title: puzzleWords.ofDay(date),
    setup: setupOfRows(rows, rules),
    par,
    scene: scenes[day % scenes.length],
    sealKey: date,
    explainsRules: true,
    next: () => ({ label: puzzleWords.title, link: '#/puzzles' }),
    streak: (seals) => streakOf(seals, localDate()),
  };
}
