import { expect, test } from 'vitest';
import { entryOfDay } from '../../../../src/games/snake/puzzles/daily/schedule.ts';

test('past its end, the pool repeats in a mirror', () => {
  const pool = ['3;;o > *l/. → .'];
  expect(entryOfDay(pool, 1).rows).toEqual([
    ['*r', '<', 'o'],
    ['.', '←', '.'],
  ]);
  expect(entryOfDay(pool, 2)).toEqual(entryOfDay(pool, 0));
});
