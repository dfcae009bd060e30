import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { bests, readTotals } from '../../src/games/snake/storage/records.ts';
import { RunSaver } from '../../src/games/snake/storage/run-saver.ts';
import { writeOrFail } from '../../src/platform/database.ts';
import { exportBackup, importBackup } from '../../src/shell/backup/backup.ts';
import { readBackup, writeBackup } from '../../src/shell/backup/file.ts';
import { Refusal } from '../../src/shell/refusal.ts';
import { DEFAULT_SETTINGS, changeSettings, storedSettings } from '../../src/shell/settings/settings.ts';
import { complete, everythingStored, finish, newDevice, runStateOf, unfinished } from '../support/device.ts';

const merge = (file) => importBackup(file, async (work) => complete(work));
const bestIds = async () =>
  [...(await writeOrFail((store) => store.all(bests))).values()].map(({ run }) => run.id);

const released = readFileSync(new URL('../fixtures/v1/backup.txt', import.meta.url), 'utf8');

let file, theirs;

beforeEach(async () => {
  await newDevice();
  changeSettings({ ...DEFAULT_SETTINGS, volume: 10, fruit: 'pear' });
  theirs = [await finish(runStateOf(200)), await finish(runStateOf(50, { stepMs: 90 }))];
  await new RunSaver(runStateOf(20), '#/snake').save();
  file = await exportBackup();
  await newDevice();
  changeSettings({ ...DEFAULT_SETTINGS, volume: 90 });
});

test('importing merges, keeps the better of each, and counts nothing twice', async () => {
  const mine = [await finish(runStateOf(50)), await finish(runStateOf(200, { stepMs: 90 }))];
  await merge(file);
  await merge(file);
  expect(await bestIds()).toEqual([theirs[0].id, mine[1].id]);
  expect((await writeOrFail(readTotals)).runs).toBe(4);
  expect(await unfinished()).toMatchObject([{ state: { steps: 20 } }]);
  expect(storedSettings()).toMatchObject({ volume: 90, fruit: 'pear' });
});

async function withFalseScore() {
  const contents = await readBackup(file);
  Object.values(contents.tables.best)[1].run.score = 999;
  return writeBackup(contents);
}

test.each([
  ['cut off', () => file.slice(0, -200)],
  ['altered', () => released.replace('"score":', '"score":9')],
  ['has been altered', withFalseScore],
  ['newer version', () => released.replace('"version":1', '"version":9')],
  ['at most 20 MB', () => file + ' '.repeat(21e6)],
  ['not a Papercoil backup', () => '{"name": "a shopping list"}'],
])('a bad backup says “%s”, and changes nothing', async (cause, spoil) => {
  await finish(runStateOf(50));
  const before = [await everythingStored(), storedSettings()];
  await expect(merge(await spoil())).rejects.toThrow(cause);
  expect([await everythingStored(), storedSettings()]).toEqual(before);
});

test('arbitrary text, even with a true checksum, is refused', async () => {
  const anyFile = fc.oneof(
    fc.string(),
    fc.json().map((json) => `papercoil-backup${json}`),
    fc.jsonValue().map(writeBackup),
  );
  await fc.assert(
    fc.asyncProperty(anyFile, async (text) => {
      await expect(merge(await text)).rejects.toThrow(Refusal);
    }),
  );
});
