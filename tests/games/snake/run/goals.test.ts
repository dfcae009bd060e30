import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { splitAt } from '../../../../src/games/snake/play/clock/split.ts';
import { withFittingGoal } from '../../../../src/games/snake/play/modes/goal-field.tsx';
import { setupKey } from '../../../../src/games/snake/rules/setup.ts';
import { onClock, winningTime } from '../../../../src/games/snake/run/time.ts';
import { traceTimeline } from '../../../../src/games/snake/run/timeline.ts';
import { linkOf, readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { quickest, saveFinishedRun } from '../../../../src/games/snake/storage/records.ts';
import { readRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { complete, importFile, newDevice, runStateOf } from '../../../support/device.ts';

const pinned = JSON.parse(readFileSync('tests/fixtures/v2/goal-run.json', 'utf8'));

function runOn(seed, steps = 1000) {
  const state = runStateOf(steps, { goal: 5, seed });
  return { game: state.game, run: { ...storedRunOf(state, '#/snake'), timeMs: winningTime(state.game) } };
}
const save = ({ run, game }) => writeOrFail((store) => saveFinishedRun(store, run, game));
const quickestRuns = async () => [...(await writeOrFail((store) => store.all(quickest))).values()];
const threeWins = () => [1, 2, 3].map((seed) => runOn(seed)).toSorted((a, b) => a.run.timeMs - b.run.timeMs);

beforeEach(newDevice);

test('a shared run with a goal keeps its key, its end and its time', async () => {
  const { record } = await readRunCode(pinned.code);
  const { last, mealTimesMs } = complete(traceTimeline(record));
  expect(setupKey(setupOf(readChoice(pinned.options), 0))).toBe(pinned.key);
  expect([setupKey(last.setup), last.steps, winningTime(last), mealTimesMs[9]]).toEqual([
    pinned.key,
    pinned.steps,
    pinned.timeMs,
    pinned.tenthFoodMs,
  ]);
});

test.each([
  ['', 285],
  ['size=5x5&mods=mirror', 9],
  ['maze=pillars', 275],
])('with "%s", a goal is from 1 to %i', (options, most) => {
  expect(linkOf(readChoice(`${options}&goal=full`))).toContain(`goal=${most}`);
  expect(readChoice(`${options}&goal=${most}`).goal).toBe(most);
  for (const goal of [0, most + 1, 'x'])
    expect(() => readChoice(`${options}&goal=${goal}`)).toThrow(`from 1 to ${most}`);
});

test('Modes keeps a goal within a changed board', () => {
  const goalOn = (side, goal) =>
    withFittingGoal(
      { preset: 'classic', size: { width: side, height: side }, goal },
      setupOf({ preset: 'classic' }, 0),
    ).goal;
  expect([goalOn(5, 100), goalOn(20, 100), goalOn(20, 285)]).toEqual([22, 100, 397]);
});

test('only a quicker win is a new best, once there is a win', async () => {
  const [quick, middling, slow] = threeWins();
  const news = [];
  for (const each of [runOn(1, 30), middling, slow, runOn(1, 40), quick]) news.push(await save(each));
  expect(news).toEqual([true, true, false, false, true]);
  expect(await quickestRuns()).toEqual([quick.run]);
});

test('an import keeps the quicker win, and refuses a time that the rules do not give', async () => {
  const [quick, , slow] = threeWins();
  const backupOf = async (each) => (await newDevice(), await save(each), exportBackup());
  const forged = await backupOf({ ...slow, run: { ...slow.run, timeMs: 10 } });
  const files = [await backupOf(quick), await backupOf(slow)];
  for (const file of files) await importFile(file);
  await expect(importFile(forged)).rejects.toThrow(/altered|changed/);
  expect(await quickestRuns()).toEqual([quick.run]);
});

test('times are cut to hundredths, and a split says its side in signs', () => {
  expect([0, 5289, 59_999, 3_600_070].map(onClock)).toEqual(['0:00.00', '0:05.28', '0:59.99', '60:00.07']);
  expect([5160, 4000, 5000, undefined].map((best) => splitAt(10, 5000, best).text)).toEqual([
    '▲ −0.16',
    '▼ +1.00',
    '±0.00',
    '0:05.00',
  ]);
});
