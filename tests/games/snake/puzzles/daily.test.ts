import { describe, expect, test } from 'vitest';
import { dailyPuzzle } from '../../../../src/games/snake/puzzles/daily/daily-puzzle.ts';
import POOL from '../../../../src/games/snake/puzzles/daily/pool.json';
import { FIRST_DATE, PAR_BANDS, entryOfDay } from '../../../../src/games/snake/puzzles/daily/schedule.ts';
import { solve } from '../../../../src/games/snake/puzzles/solver/solve.ts';
import { addDays, weekdayOf } from '../../../../src/platform/dates.ts';
import { nearestFoodWins, needlessItems } from '../../../../tools/puzzles/measure.ts';
import PINNED from '../../../fixtures/v2/daily-puzzles.json';
import '../../../support/boards.ts';

const DATES = POOL.map((_, day) => addDays(FIRST_DATE, day));

test('the pool is whole weeks to the end of 2028, with no puzzle twice', () => {
  expect(DATES.at(-1) >= '2028-12-31').toBe(true);
  expect(POOL.length % 7).toBe(0);
  expect(new Set(POOL).size).toBe(POOL.length);
});

test('every par is proved, and within its weekday’s band', () => {
  const wrong = DATES.filter((date) => {
    const [{ setup, par }, { min, max }] = [dailyPuzzle(date), PAR_BANDS[weekdayOf(date)]];
    return par < min || par > max || solve(setup).moves?.length !== par;
  });
  expect(wrong).toEqual([]);
});

describe.each(DATES.filter((_, day) => day % 29 === 0))('%s', (date) => {
  const { setup, par } = dailyPuzzle(date);

  test('needs each item, and more than the nearest food', () => {
    expect(needlessItems(setup, par)).toEqual([]);
    expect(nearestFoodWins(setup)).toBe(false);
  });

  test('keeps its par when it comes round again', () => {
    const again = dailyPuzzle(addDays(date, POOL.length));
    expect(again.setup).not.toEqual(setup);
    expect(solve(again.setup).moves).toHaveLength(par);
  });
});

test.each(Object.entries(PINNED))('%s never changes', (date, pinned) => {
  const { setup, par } = dailyPuzzle(date);
  expect({ setup, par }).toEqual(pinned);
});

test('a mirror turns heads, arrows and guards too', () => {
  expect(entryOfDay(['3;;o > *l/. → .'], 1).rows).toEqual([
    ['*r', '<', 'o'],
    ['.', '←', '.'],
  ]);
});
