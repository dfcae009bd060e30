import { beforeEach, expect, test, vi } from 'vitest';
import { grantAchievements } from '../../../../src/games/snake/achievements/achievements.ts';
import { tables } from '../../../../src/games/snake/storage/backup.ts';
import { bests, finishedRuns, readTotals, recentRuns } from '../../../../src/games/snake/storage/records.ts';
import { newestFirst, storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { everythingStored, finish, newDevice, rawStore, runStateOf } from '../../../support/device.ts';

const all = async (table) => [...(await writeOrFail((store) => store.all(table))).values()];

beforeEach(newDevice);

test('history is bounded, and never at the cost of a best', async () => {
  const best = await finish(runStateOf(200));
  for (let run = 0; run < 60; run++) await finish(runStateOf(30));
  expect(await all(recentRuns)).toHaveLength(50);
  expect(await writeOrFail((store) => finishedRuns(store, tables))).toContainEqual(best);
  expect((await writeOrFail(readTotals)).runs).toBe(61);
});

test('the best time to each count is kept, even from a run with a lower score', async () => {
  const high = await finish(runStateOf(200, {}, { splitsMs: [900, 2000] }));
  await finish(runStateOf(100, {}, { splitsMs: [700] }));
  expect(await all(bests)).toEqual([{ run: high, splitsMs: [700, 2000] }]);
});

test.each(['assisted', 'rewound'])('a run that is %s can be watched, but sets no record', async (mark) => {
  const state = runStateOf(200, {}, { [mark]: true });
  await finish(state);
  expect([(await all(recentRuns)).length, await all(bests), (await writeOrFail(readTotals)).runs]).toEqual([
    1,
    [],
    0,
  ]);
  expect(await writeOrFail((store) => grantAchievements(store, state))).toEqual([]);
});

test('an achievement is earned once, and none in Peaceful', async () => {
  const earn = (state) => writeOrFail((store) => grantAchievements(store, state));
  expect(await earn(runStateOf(900, { mods: ['peaceful'] }))).toEqual([]);
  expect(await earn(runStateOf(2000, { width: 60, height: 18, goal: 25, stepMs: 90, seed: 2 }))).toEqual(
    expect.arrayContaining(['firstBite', 'peckish', 'swift']),
  );
  expect(await earn(runStateOf(100))).toEqual([]);
});

test('a damaged entry is left alone, and the rest loads', async () => {
  const stored = await finish(runStateOf(100));
  await rawStore((store) => store.put('{"run": tru', ['best', 'damaged']));
  expect((await all(bests)).map(({ run }) => run)).toEqual([stored]);
  expect((await everythingStored())[1]).toContain('{"run": tru');
});

test('very long runs are trimmed from the recent ones, and short ones are not', async () => {
  const long = (at) => ({
    ...storedRunOf(runStateOf(5), '#/snake'),
    id: `long${at}`,
    at,
    pages: Array(1000).fill('AA=='),
  });
  await writeOrFail((store) => [long(1), long(2)].forEach((run) => store.put(recentRuns, run.id, run)));
  const short = await finish(runStateOf(30));
  expect(new Set((await all(recentRuns)).map(({ id }) => id))).toEqual(new Set([short.id, 'long2']));
});

test('Peaceful runs count in the totals, and toward no achievement', async () => {
  for (let run = 0; run < 100; run++) await finish(runStateOf(1, { mods: ['peaceful'] }));
  const state = runStateOf(1);
  await finish(state);
  expect((await writeOrFail(readTotals)).runs).toBe(101);
  expect(await writeOrFail((store) => grantAchievements(store, state))).toEqual([]);
});

test('a new run leads the recent ones, even after the clock has been a year ahead', async () => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 365 * 86_400_000);
  for (let run = 0; run < 50; run++) await finish(runStateOf(1));
  clock.mockRestore();
  const runs = [await finish(runStateOf(1)), await finish(runStateOf(1))];
  expect(newestFirst(await all(recentRuns)).slice(0, 2)).toMatchObject(runs.toReversed());
});
