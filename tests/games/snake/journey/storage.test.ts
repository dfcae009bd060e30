import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { drawingOf, isSameDrawing } from '../../../../src/games/snake/journey/earlier-drawings.ts';
import { JOURNEY_LEVELS, isUnlocked, nextLevel } from '../../../../src/games/snake/journey/levels.ts';
import {
  journeyBackup,
  passesBackup,
  readBestSteps,
  readEarned,
  savePass,
  saveWin,
} from '../../../../src/games/snake/journey/storage.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, importFile, newDevice, rawStore, unfinished } from '../../../support/device.ts';
import { solved } from '../../../support/journey.ts';

const fixture = (path) => readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url), 'utf8');
const storeProfile = (path) =>
  rawStore((store) =>
    Promise.all(JSON.parse(fixture(path)).database.map(([key, value]) => store.put(value, key))),
  );
const releasedWins = JSON.parse(fixture('v2/journey-profile.json'))
  .database.filter(([[table]]) => table === 'journey')
  .map(([, win]) => win);

const [first, second] = JOURNEY_LEVELS;
const playedFor = (starSteps, entry = first) => ({ ...entry, level: { ...entry.level, starSteps } });
const win = solved(first);
const { steps } = win.game;
const runOf = (state, stats = {}) =>
  storedRunOf({ ...state, stats: { ...state.stats, ...stats } }, '#/journey/1');
const keep = (run, entry = first) => writeOrFail((store) => saveWin(store, entry, run));
const pass = () => writeOrFail((store) => savePass(store, first, runOf(win, { rewound: true })));
const earned = () => writeOrFail(readEarned);
const stars = async () => (await earned()).get(first.id);
/** Only its length is read, until a backup replays it. */
const slowRun = (stepCount) => ({ ...runOf(win), steps: stepCount });

async function moveToNewDevice() {
  const file = await exportBackup();
  await newDevice();
  await importFile(file);
}

beforeEach(newDevice);

test('the win with the fewest steps is kept, and goes into backups', async () => {
  await keep(slowRun(1000));
  expect(await stars()).toBe(1);
  await keep(runOf(win));
  await keep(slowRun(steps + 1));
  await moveToNewDevice();
  expect(await stars()).toBe(3);
  expect((await writeOrFail(readBestSteps)).get(first.id)).toBe(steps);
});

test.each([
  ['tightened', slowRun(1000), [1000, 2000]],
  ['eased', runOf(win), [1, 2]],
])('a win keeps the better rating when its thresholds are %s', async (_, run, starSteps) => {
  await keep(run, playedFor(starSteps));
  await keep(slowRun(999));
  expect(await stars()).toBe(3);
});

test.each([
  ['backup', () => importFile(fixture('v2/journey-backup.txt'))],
  ['stored profile', () => storeProfile('v2/journey-profile.json')],
])('the %s of a finished thirty-level Journey keeps every star, and opens level 31', async (_, open) => {
  await open();
  await moveToNewDevice();
  const now = await earned();
  expect(JOURNEY_LEVELS.map(({ id }) => now.get(id) ?? '-').join('')).toBe(`2312321${'3'.repeat(23)}------`);
  expect(JOURNEY_LEVELS.filter((entry) => isUnlocked(entry, now))).toHaveLength(31);
  expect(nextLevel(now).number).toBe(31);
  expect(await unfinished()).toMatchObject([{ link: '#/journey/6', state: { steps: 50 } }]);
});

test.each([
  ['backup', () => importFile(fixture('v1/backup.txt'))],
  ['stored profile', () => storeProfile('v1/profile.json')],
])('the %s of format 1 keeps its stars through a worse win', async (_, open) => {
  await open();
  await keep(slowRun(1000));
  expect(await stars()).toBe(3);
});

test('a run saved on a released drawing goes on for the stars that it was begun for', () => {
  expect(releasedWins).toHaveLength(30);
  for (const { id, run, starSteps } of releasedWins) {
    const entry = JOURNEY_LEVELS.find((each) => each.id === id);
    expect(run.link).toBe(`#/journey/${entry.number}`);
    const { level } = drawingOf(entry, run.setup) ?? entry;
    expect([isSameDrawing(level.setup, run.setup), level.starSteps]).toEqual([true, starSteps]);
    expect(drawingOf(entry, entry.level.setup)).toBeUndefined();
  }
});

test('a rewound win opens the next level and earns no star, on this device and the next', async () => {
  await pass();
  await moveToNewDevice();
  expect([await stars(), isUnlocked(second, await earned())]).toEqual([0, true]);
});

test('a rewound win never takes the place of a true one', async () => {
  await pass();
  const file = await exportBackup();
  await keep(slowRun(1000));
  await pass();
  await importFile(file);
  expect(await stars()).toBe(1);
});

test.each([
  ['a true win', {}, true, true],
  ['too few steps', { run: slowRun(9) }, false, false],
  ['a run that was not won', { run: runOf(solved(first, 'r')) }, false, false],
  ['a rewound win', { run: runOf(win, { rewound: true }) }, false, true],
  ['a bot’s win', { run: runOf(win, { assisted: true }) }, false, false],
  ["another level's id", { id: second.id }, false, false],
])('a backup with %s', async (_name, change, isWin, isPass) => {
  const entry = { id: first.id, run: runOf(win), starSteps: first.level.starSteps, ...change };
  expect(complete(await journeyBackup.verify(entry, first.id))).toBe(isWin);
  expect(complete(await passesBackup.verify(entry, first.id))).toBe(isPass);
});
