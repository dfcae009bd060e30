import * as v from 'valibot';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  CHAPTERS,
  JOURNEY_LEVELS,
  isUnlocked,
  nextLevel,
} from '../../../../src/games/snake/journey/levels.ts';
import { openSides } from '../../../../src/games/snake/rules/fairness.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { isPuzzle } from '../../../../src/games/snake/rules/setup.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { adjacent, isOpen } from '../../../../src/games/snake/rules/terrain.ts';
import { starsOf } from '../../../../src/games/snake/setups/level.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { TIE_BREAKS, playNearestFood } from '../../../../tools/journey/nearest-food-bot.ts';
import { starStepsFor } from '../../../../tools/journey/targets.ts';
import { winsByThumb } from '../../../../tools/journey/thumbs.ts';
import { SOLUTIONS, solved } from '../../../support/journey.ts';

await loadModifiers(ALL_MODIFIER_NAMES);

test('there are six chapters of six levels', () => {
  expect(CHAPTERS.map((name) => JOURNEY_LEVELS.filter(({ chapter }) => chapter === name).length)).toEqual([
    6, 6, 6, 6, 6, 6,
  ]);
  expect(new Set(JOURNEY_LEVELS.map(({ id }) => id)).size).toBe(36);
});

test('each level has an idea of its own, in one sentence', () => {
  for (const { idea } of JOURNEY_LEVELS) expect(idea).toMatch(/^[A-Z][^.!?]{30,}\.$/);
  const wordsOf = ({ idea }) => new Set(idea.toLowerCase().match(/[a-z]{4,}/g));
  const alike = JOURNEY_LEVELS.flatMap((entry) =>
    JOURNEY_LEVELS.slice(entry.number)
      .filter((later) => 2 * wordsOf(entry).intersection(wordsOf(later)).size > wordsOf(entry).size)
      .map((later) => [entry.id, later.id]),
  );
  expect(alike).toEqual([]);
});

describe.each(JOURNEY_LEVELS)('level $number, $id', (entry) => {
  const { setup, starSteps } = entry.level;

  test('a thumb can steer its solution, which earns three stars with little to spare', () => {
    const { game } = solved(entry);
    expect(winsByThumb(setup, SOLUTIONS[entry.id])).toBe(true);
    expect(starsOf(entry.level, game)).toBe(3);
    expect(starSteps[0]).toBeLessThanOrEqual(starStepsFor(setup, game.steps)[0]);
    expect(starSteps[1]).toBeGreaterThan(starSteps[0]);
  });

  test('it is a valid portrait board, with three clear cells ahead', () => {
    expect(v.is(setupSchema, setup)).toBe(true);
    expect(isPuzzle(setup)).toBe(false);
    expect(setup.width).toBeLessThan(setup.height);
    const game = startGame(setup);
    let { head } = setup.starts[0];
    const ahead = [1, 2, 3].map(() => isOpen(game, (head = adjacent(game, head, setup.starts[0].heading))));
    expect(ahead).toEqual([true, true, true]);
  });
});

test('where food comes by chance, it can land in no dead end', () => {
  const chancy = JOURNEY_LEVELS.filter(({ level: { setup } }) => !setup.placed && !setup.rival);
  expect(chancy.length).toBeGreaterThan(0);
  for (const { id, level } of chancy) {
    const game = startGame(level.setup);
    const floor = [...game.bodies.keys()].filter((cell) => isOpen(game, cell));
    const deadEnds = floor.filter((cell) => openSides(game, cell).length < 2);
    expect({ id, deadEnds }).toEqual({ id, deadEnds: [] });
  }
});

/** The stars of its best game, over every way of choosing between two paths as short. */
const botStars = (level) =>
  Math.max(...TIE_BREAKS.map((order) => starsOf(level, playNearestFood(level.setup, order))));

describe('the nearest-food bot', () => {
  let stars;
  beforeAll(() => void (stars = JOURNEY_LEVELS.map(({ level }) => botStars(level))), 120_000);

  test('wins at most 12 levels, and three stars on at most 4', () => {
    expect(stars.filter((count) => count > 0).length).toBeLessThanOrEqual(12);
    expect(stars.filter((count) => count === 3).length).toBeLessThanOrEqual(4);
  });

  // It has no clock, so speed is nothing to it. A rival is a trap that no wall makes.
  test('loses to the place, not to its length: it eats the same foods once the walls are gone', () => {
    const lost = JOURNEY_LEVELS.filter(({ level }, index) => stars[index] === 0 && !level.setup.rival);
    const winsInTheOpen = ({ level: { setup } }) =>
      TIE_BREAKS.some((order) => playNearestFood({ ...setup, walls: [] }, order).end === 'won');
    expect(lost.filter((entry) => !winsInTheOpen(entry)).map(({ id }) => id)).toEqual([]);
  }, 120_000);
});

test('a win unlocks the next level, and the map points to what is left to do', () => {
  const earned = new Map([[JOURNEY_LEVELS[0].id, 1]]);
  expect(JOURNEY_LEVELS.filter((entry) => isUnlocked(entry, earned))).toEqual(JOURNEY_LEVELS.slice(0, 2));
  expect(nextLevel(earned)).toBe(JOURNEY_LEVELS[1]);
  const all = new Map(JOURNEY_LEVELS.map(({ id }) => [id, 3]));
  expect(nextLevel(all)).toBeUndefined();
  expect(nextLevel(all.set(JOURNEY_LEVELS[7].id, 2))).toBe(JOURNEY_LEVELS[7]);
});
