import { expect, test } from 'vitest';
import { achievementsOf } from '../../../../src/games/snake/journey/achievements.ts';
import { JOURNEY_LEVELS } from '../../../../src/games/snake/journey/levels.ts';
import { REWARDS, rewardsBetween, rewardsLeft } from '../../../../src/games/snake/journey/rewards.ts';
import { starsInReach } from '../../../../src/games/snake/setups/level.ts';
import { EARNED_FRUITS } from '../../../../src/games/snake/view/art/earned-fruits.ts';
import { EARNED_PATTERNS } from '../../../../src/games/snake/view/art/earned-patterns.ts';

/** The stars of the first levels. */
const earning = (...stars) => new Map(stars.map((count, index) => [JOURNEY_LEVELS[index].id, count]));
const every = (stars) => Array(JOURNEY_LEVELS.length).fill(stars);
const names = (rewards) => rewards.map(({ name }) => name);

test('every earned look has a price, and no free one has', () => {
  expect(names(rewardsLeft(earning())).toSorted()).toEqual(
    Object.keys({ ...EARNED_PATTERNS, ...EARNED_FRUITS }).toSorted(),
  );
});

test('the cheapest reward comes first, and every star earns them all', () => {
  const prices = REWARDS.flatMap(({ stars }) => stars ?? []);
  expect(prices).toEqual(prices.toSorted((a, b) => a - b));
  expect(rewardsLeft(earning(...every(3)))).toEqual([]);
});

test('a reward is new only to the win that reaches its price', () => {
  expect(names(rewardsBetween(earning(1), earning(3)))).toEqual([]);
  expect(names(rewardsBetween(earning(3), earning(3, 1)))).toEqual(['pomegranate']);
  expect(names(rewardsBetween(earning(3, 1), earning(3, 3)))).toEqual([]);
});

test('the end gives the dragon, even with no stars', () => {
  expect(names(rewardsBetween(earning(...every(0).slice(1)), earning(...every(0))))).toEqual(['dragon']);
});

test.each([
  [every(3).slice(1), []],
  [every(0), []],
  [[2, ...every(3).slice(1)], ['journeysEnd']],
  [every(3), ['journeysEnd', 'everyStar']],
])('achievements need wins that were not rewound (%#)', (stars, expected) => {
  expect(achievementsOf(earning(...stars))).toEqual(expected);
});

test.each([
  [{ steps: 9 }, 3],
  [{ steps: 10 }, 2],
  [{ steps: 10, end: 'won' }, 3],
  [{ steps: 20 }, 1],
  [{ steps: 2, end: 'wall' }, 0],
])('with targets of 10 and 20 steps, a game at %o has %i stars in reach', (game, stars) => {
  expect(starsInReach({ starSteps: [10, 20] }, game)).toBe(stars);
});
