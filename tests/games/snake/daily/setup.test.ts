import { expect, test } from 'vitest';
import { dailySetup } from '../../../../src/games/snake/daily/setup.ts';
import { clashIn, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { addDays, datesOfMonth, isDate, weekdayOf } from '../../../../src/platform/dates.ts';
import pinned from '../../../fixtures/v1/dailies.json';
import { seekScore } from '../../../support/seeker.ts';

const YEAR = Array.from({ length: 365 }, (_, days) => addDays('2027-01-04', days));

test.each(Object.entries(pinned))('the board of %s never changes', (date, setup) => {
  expect(dailySetup(date)).toEqual(setup);
});

test('each day has a seed of its own, and two or three modifiers that go together', () => {
  const setups = YEAR.map(dailySetup);
  for (const [day, { mods }] of setups.entries()) {
    expect([2, 3]).toContain(mods.length);
    expect(clashIn(mods)).toBeUndefined();
    expect(mods).not.toContain('peaceful');
    expect(mods).not.toEqual(setups[day - 1]?.mods);
  }
  expect(new Set(setups.map(({ seed }) => seed)).size).toBe(365);
  expect(new Set(setups.flatMap(({ mods }) => mods)).size).toBe(17);
  expect(setups.filter(({ walls }) => walls.length > 0).length / 365).toBeCloseTo(1 / 3, 1);
});

test('a bot scores on each of 365 days', { timeout: 120_000 }, async () => {
  for (const date of YEAR) {
    const setup = dailySetup(date);
    await loadModifiers(setup.mods);
    const game = startGame(setup);
    for (const heading of seekScore(setup)) step(game, [heading]);
    expect.soft(game.snakes[0].score, `${date} ${setup.mods.join()}`).toBeGreaterThan(0);
  }
});

test('dates follow the calendar', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-04-31', '2027-1-4', 'soon', ''];
  expect(texts.filter(isDate)).toEqual(['2028-02-29']);
  expect(datesOfMonth('2028-02-10')).toHaveLength(29);
  expect(weekdayOf('2027-01-04')).toBe(0);
});
