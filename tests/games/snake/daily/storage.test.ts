import { beforeEach, expect, test } from 'vitest';
import { dailyLink, dailySetup } from '../../../../src/games/snake/daily/setup.ts';
import { dailies, dailyBackup, saveDailyRun } from '../../../../src/games/snake/daily/storage.ts';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { longestStreak, streakOf } from '../../../../src/games/snake/storage/streak.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup, importBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, newDevice, runStateOf } from '../../../support/device.ts';

const DATE = '2027-01-04';
const readDays = () => writeOrFail((store) => store.all(dailies));

async function play(date, { began = date, steps = 1 } = {}) {
  await loadModifiers(dailySetup(date).mods);
  const run = storedRunOf(runStateOf(steps, dailySetup(date)), dailyLink(date));
  await writeOrFail((store) => saveDailyRun(store, date, run, began));
  return run;
}

beforeEach(newDevice);

test('a streak lasts until a day is missed, and playing that day later does not mend it', async () => {
  for (const date of ['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-03']) await play(date);
  await play('2027-01-02', { began: '2027-01-03' });
  const days = await readDays();
  expect(['2027-01-03', '2027-01-04', '2027-01-05'].map((today) => streakOf(days, today))).toEqual([1, 1, 0]);
  expect(longestStreak(days)).toBe(3);
});

test('a backup brings its better run, and the day stays in the streak', async () => {
  const theirs = await play(DATE, { began: '2027-01-09', steps: 200 });
  const file = await exportBackup();
  await newDevice();
  await play(DATE);
  await importBackup(file, async (work) => complete(work));
  expect((await readDays()).get(DATE)).toEqual({ run: theirs, onTheDay: true });
});

test('only an unaided run of that very board, with its real score, is believed', async () => {
  const run = await play(DATE, { steps: 200 });
  const verify = async (change, date = DATE) =>
    complete(await dailyBackup.verify({ run: { ...run, ...change }, onTheDay: true }, date));
  expect(await verify({})).toBe(true);
  expect(await verify({ score: run.score + 1 })).toBe(false);
  expect(await verify({ facts: { ...run.facts, rewound: true } })).toBe(false);
  expect(await verify(storedRunOf(runStateOf(20, { ...run.setup, seed: 1 }), run.link))).toBe(false);
  expect(await verify({}, '2027-01-05')).toBe(false);
  expect(await verify({}, 'never')).toBe(false);
});
