import { beforeEach, expect, test } from 'vitest';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { journeyBackup, saveWin, readEarned } from '../../../../src/games/snake/journey/storage.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup, importBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, newDevice } from '../../../support/device.ts';
import { dawdled, solved } from '../../../support/journey.ts';

const [first] = JOURNEY_LEVELS;
const runOf = (state) => storedRunOf(state, '#/journey/1');
const keep = (state, entry = first) => writeOrFail((store) => saveWin(store, entry, runOf(state)));
const stars = async () => (await writeOrFail(readEarned)).get(first.id);
const redrawn = (starSteps) => ({
  ...first,
  level: { starSteps, setup: { ...first.level.setup, stepMs: 200 } },
});

async function moveToNewDevice() {
  const file = await exportBackup();
  await newDevice();
  await importBackup(file, async (work) => complete(work));
}

beforeEach(newDevice);

test('the win with the fewest steps is kept, and goes into backups', async () => {
  await keep(dawdled(first, 20));
  expect(await stars()).toBe(1);
  await keep(solved(first));
  await keep(dawdled(first, 1));
  await moveToNewDevice();
  expect(await stars()).toBe(3);
  const wins = await writeOrFail((store) => journeyBackup.read(store));
  expect(wins.get(first.id).run.steps).toBe(solved(first).game.steps);
});

test('stars won on an earlier drawing stay, through a backup and a worse win', async () => {
  const earlier = redrawn([500, 600]);
  await keep(dawdled(earlier, 30), earlier);
  await moveToNewDevice();
  await keep(dawdled(first, 20));
  expect(await stars()).toBe(3);
});

test("a win on today's drawing is judged by today's thresholds", async () => {
  await keep(dawdled(first, 20), redrawn([500, 600]));
  expect(await stars()).toBe(1);
});

test.each([
  ['a true win', (win) => win, true],
  ['too few steps', (win) => ({ ...win, run: { ...win.run, steps: 9 } }), false],
  ['a run that was not won', (win) => ({ ...win, run: runOf(solved(first, 'rr')) }), false],
  ['a rewound run', (win) => ({ ...win, run: { ...win.run, facts: { rewound: true } } }), false],
  ["another level's id", (win) => ({ ...win, id: JOURNEY_LEVELS[1].id }), false],
])('a backup with %s', async (_name, change, verify) => {
  const win = { id: first.id, run: runOf(solved(first)), starSteps: first.level.starSteps };
  expect(complete(await journeyBackup.verify(change(win), first.id))).toBe(verify);
});
