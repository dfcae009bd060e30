import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyTargets } from '../../../../src/games/snake/daily/setup.ts';
import { describeChase } from '../../../../src/games/snake/medals/describe.ts';
import { masteryTargetsOf, readMasteryScores } from '../../../../src/games/snake/medals/mastery.ts';
import { masteryTargets } from '../../../../src/games/snake/medals/medals.ts';
import { MODIFIER_NAMES } from '../../../../src/games/snake/rules/modifiers.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { read } from '../../../../src/platform/database.ts';
import { addDays } from '../../../../src/platform/dates.ts';
import { finish, newDevice, runStateOf } from '../../../support/device.ts';

const pinned = JSON.parse(readFileSync('tests/fixtures/v2/medals.json', 'utf8'));

test('no released score for a medal has moved', () => {
  const now = Object.keys(pinned).map((key) => [
    key,
    Object.values(masteryTargets(key) ?? dailyTargets(key)).join(),
  ]);
  expect(Object.fromEntries(now)).toEqual(pinned);
});

test('every day for three years has three different scores', () => {
  const dates = Array.from({ length: 1100 }, (_, day) => addDays('2026-11-01', day));
  const rises = ({ bronze, silver, gold }) => 0 < bronze && bronze < silver && silver < gold;
  expect(dates.filter((date) => !rises(dailyTargets(date)))).toEqual([]);
});

test('every modifier but Peaceful has medals, on the standard board alone', () => {
  const hasMedals = (options) => !!masteryTargetsOf(setupOf(readChoice(options), 1));
  expect(MODIFIER_NAMES.filter((name) => !hasMedals(`mods=${name}`))).toEqual(['peaceful']);
  expect(['', 'mods=wrap,rush', 'mods=wrap&step=300', 'mods=wrap&goal=25'].filter(hasMedals)).toEqual([]);
});

test('a stored best counts toward mastery', async () => {
  await newDevice();
  const { score } = await finish(runStateOf(100, { mods: ['wrap'] }));
  expect(await read(readMasteryScores)).toEqual(new Map([['wrap', score]]));
});

test('a run is told the medal that it has, and the next', () => {
  expect([0, 4, 5, 20].map((score) => describeChase({ bronze: 5, silver: 10, gold: 20 }, score))).toEqual([
    'Medals at 5, 10, 20',
    'Bronze at 5',
    'Bronze! Silver at 10',
    'Gold!',
  ]);
});
