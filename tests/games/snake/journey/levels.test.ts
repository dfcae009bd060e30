import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  CHAPTERS,
  JOURNEY_LEVELS,
  isUnlocked,
  nextLevel,
} from '../../../../src/games/snake/journey/levels.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { adjacent, isOpen } from '../../../../src/games/snake/rules/terrain.ts';
import { starsOf } from '../../../../src/games/snake/setups/level.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { solve } from '../../../../tools/journey-solver.ts';
import { solved } from '../../../support/journey.ts';

await loadModifiers(ALL_MODIFIER_NAMES);

test('there are six chapters of six levels', () => {
  expect(CHAPTERS.map((name) => JOURNEY_LEVELS.filter(({ chapter }) => chapter === name).length)).toEqual([
    6, 6, 6, 6, 6, 6,
  ]);
  expect(new Set(JOURNEY_LEVELS.map(({ id }) => id)).size).toBe(36);
});

describe.each(JOURNEY_LEVELS)('level $number, $id', (entry) => {
  const { setup } = entry.level;

  test('its solution earns three stars', () => {
    const { game } = solved(entry);
    expect(starsOf(entry.level, game)).toBe(3);
  });

  test('it is a valid portrait board, with three clear cells ahead', () => {
    expect(v.is(setupSchema, setup)).toBe(true);
    expect(setup.width).toBeLessThan(setup.height);
    const game = startGame(setup);
    let { head } = setup.starts[0];
    const ahead = [1, 2, 3].map(() => isOpen(game, (head = adjacent(game, head, setup.starts[0].heading))));
    expect(ahead).toEqual([true, true, true]);
  });
});

test('the solver finds the stored solution, and gives up on a level that cannot be won', () => {
  const { setup } = JOURNEY_LEVELS[0].level;
  expect(solve(setup)).toHaveLength(solved(JOURNEY_LEVELS[0]).game.steps);
  const { head } = setup.starts[0];
  expect(solve({ ...setup, walls: [head + 1, head - setup.width, head + setup.width] })).toBeUndefined();
});

test('a win unlocks the next level, and the map points to what is left to do', () => {
  const earned = new Map([[JOURNEY_LEVELS[0].id, 1]]);
  expect(JOURNEY_LEVELS.filter((entry) => isUnlocked(entry, earned))).toEqual(JOURNEY_LEVELS.slice(0, 2));
  expect(nextLevel(earned)).toBe(JOURNEY_LEVELS[1]);
  const all = new Map(JOURNEY_LEVELS.map(({ id }) => [id, 3]));
  expect(nextLevel(all)).toBeUndefined();
  expect(nextLevel(all.set(JOURNEY_LEVELS[7].id, 2))).toBe(JOURNEY_LEVELS[7]);
});
