import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CHAPTERS, STOPS, isUnlocked, nextStop } from '../../../../src/games/snake/journey/levels.ts';
import { DIRECTIONS, OUTSIDE } from '../../../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers/index.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { adjacent, isOpen } from '../../../../src/games/snake/rules/terrain.ts';
import { starsOf } from '../../../../src/games/snake/setups/level.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { solve } from '../../../../tools/journey-solver.ts';
import { solved } from '../../../support/journey.ts';

await loadModifiers(MODIFIER_NAMES);

test('five chapters of six levels use every modifier', () => {
  expect(CHAPTERS.map((name) => STOPS.filter(({ chapter }) => chapter === name).length)).toEqual([
    6, 6, 6, 6, 6,
  ]);
  expect(new Set(STOPS.map(({ id }) => id)).size).toBe(30);
  expect(new Set(STOPS.flatMap(({ level }) => level.setup.mods))).toEqual(new Set(MODIFIER_NAMES));
});

describe.each(STOPS)('level $number, $id', (stop) => {
  const { setup, starSteps } = stop.level;

  test('its solution earns three stars, with slack', () => {
    const { game } = solved(stop);
    expect(starsOf(stop.level, game)).toBe(3);
    expect(starSteps[0]).toBeGreaterThanOrEqual(game.steps * 1.3);
    expect(starSteps[1]).toBeGreaterThanOrEqual(game.steps * 2);
  });

  test('it is a valid portrait board, with three clear cells ahead', () => {
    expect(v.is(setupSchema, setup)).toBe(true);
    expect(setup.width).toBeLessThan(setup.height);
    const game = startGame(setup);
    let { head } = setup.starts[0];
    const ahead = [1, 2, 3].map(() => isOpen(game, (head = adjacent(game, head, setup.starts[0].heading))));
    expect(ahead).toEqual([true, true, true]);
  });

  test('no one cell cuts any part off, so nothing is sealed or a dead end', () => {
    const game = startGame(setup);
    const open = [...game.bodies.keys()].filter((cell) => !setup.walls.includes(cell));
    const cuts = open.filter((blocked) => {
      const closed = new Set([OUTSIDE, blocked, ...setup.walls]);
      const reached = new Set([open.find((cell) => cell !== blocked)]);
      for (const cell of reached)
        for (const way of DIRECTIONS)
          if (!closed.has(adjacent(game, cell, way))) reached.add(adjacent(game, cell, way));
      return reached.size < open.length - 1;
    });
    expect(cuts).toEqual([]);
  });
});

test('each level is harder than the one before: steps to win, times steps a second', () => {
  const efforts = STOPS.map((stop) => {
    const { game } = solved(stop);
    return (game.steps * 2000) / (stop.level.setup.stepMs + game.stepMs);
  });
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
});

test('the solver finds the stored solution, and gives up on a level that cannot be won', () => {
  const { setup } = STOPS[0].level;
  expect(solve(setup)).toHaveLength(solved(STOPS[0]).game.steps);
  const { head } = setup.starts[0];
  expect(solve({ ...setup, walls: [head + 1, head - setup.width, head + setup.width] })).toBeUndefined();
});

test('a win unlocks the next level, and the map points to what is left to do', () => {
  const earned = new Map([[STOPS[0].id, 1]]);
  expect(STOPS.filter((stop) => isUnlocked(stop, earned))).toEqual(STOPS.slice(0, 2));
  expect(nextStop(earned)).toBe(STOPS[1]);
  const all = new Map(STOPS.map(({ id }) => [id, 3]));
  expect(nextStop(all)).toBeUndefined();
  expect(nextStop(all.set(STOPS[7].id, 2))).toBe(STOPS[7]);
});
