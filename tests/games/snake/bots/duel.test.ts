import { describe, expect, test } from 'vitest';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { positionOf, think } from '../../../../src/games/snake/bots/duel/index.ts';
import { BOT_LEVELS } from '../../../../src/games/snake/bots/duel/levels.ts';
import { DEFAULT_DUEL, roundSetup } from '../../../../src/games/snake/duel/rounds.ts';
import { DIRECTION_NAMES } from '../../../../src/games/snake/rules/grid.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { play } from '../../../../tools/sim/play.ts';
import { duellist } from '../../../../tools/sim/players.ts';
import { gameFrom } from '../../../support/boards.ts';

const budget = (nodes) => () => nodes-- <= 0;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

async function round(seats, seed, change = {}, { nodes = 300, variesStarts = true, maxSteps = 3000 } = {}) {
  const setup = roundSetup({ ...DEFAULT_DUEL, seats, ...change, variesStarts }, seed);
  const players = seats.map((level) => duellist(level, () => budget(nodes)));
  return (await play(setup, players, maxSteps, true)).line;
}

/** Every move yielded for the picture's first head. */
function thoughts(level, picture, { trails = true, nodes = 2000 } = {}) {
  const game = gameFrom(picture, { trails });
  const position = structuredClone(positionOf(sightOf(game)));
  return [...think(level, position, 0, budget(nodes))].map((way) => DIRECTION_NAMES[way]);
}

describe.each(BOT_LEVELS)('%s', (level) => {
  test('has a safe move with no time at all', () => {
    const cornered = `
      > > > > H
      . . . . .
      . . . . .
      . . . . .
      > H . . .`;
    expect(thoughts(level, cornered, { nodes: 0 })).toEqual(['down']);
  });

  test('still answers when every way is fatal', () => {
    const trapped = `
      H < . . .
      > ^ . . .
      . . . . .
      . . . . .
      > H . . .`;
    expect(thoughts(level, trapped)).toEqual(['left']);
    expect(thoughts(level, trapped, { trails: false })).toEqual(['down']);
  });

  test('keeps out of a pocket', () => {
    const fork = `
      . . H . . .
      > > ^ . . .
      . . . . . .
      . . . . . .
      . . . . . .
      > H . . . .`;
    expect(thoughts(level, fork).at(-1)).toBe('right');
  });

  test('does not meet a rival head on', () => {
    const facing = `
      . . . . .
      . . . . .
      > H . H <
      . . . . .
      . . . . .`;
    expect(thoughts(level, facing)).not.toContain('right');
  });

  test('never turns into its neck, though that is also its tail', () => {
    const foodBehind = `
      . . . . .
      * > H . .
      . . . . .
      . . . . .
      . . . > H`;
    expect(thoughts(level, foodBehind, { trails: false })).not.toContain('left');
  });

  test('goes for food in Feast', async () => {
    const lines = await Promise.all(seeds(6).map((seed) => round([level, 'easy'], seed, { rules: 'feast' })));
    expect(lines.filter(({ score }) => score >= 5).length).toBeGreaterThan(3);
  });

  test.each(['blockade', 'feast'])(
    'plays %s with three and four seats, on the least and greatest boards',
    async (rules) => {
      for (const seats of [Array(3).fill(level), Array(4).fill(level)]) {
        const small = await round(seats, 1, { rules, size: { width: 5, height: 5 } }, { maxSteps: 200 });
        expect(small.steps).toBeGreaterThan(1);
        const large = await round(
          seats,
          1,
          { rules, size: { width: 256, height: 256 } },
          { nodes: 8, maxSteps: 5 },
        );
        expect(large).toMatchObject({ steps: 5, end: null });
      }
    },
  );
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s at Blockade', async (stronger, weaker) => {
  const lines = await Promise.all(seeds(20).map((seed) => round([stronger, weaker], seed)));
  expect(lines.filter(({ winner }) => winner === 0).length).toBeGreaterThanOrEqual(16);
});

test.each(['blockade', 'feast'])(
  'hard takes far more than its share from three medium at %s',
  { timeout: 120_000 },
  async (rules) => {
    const seats = ['hard', 'medium', 'medium', 'medium'];
    const lines = await Promise.all(seeds(20).map((seed) => round(seats, seed, { rules }, { nodes: 150 })));
    expect(lines.filter(({ winner }) => winner === 0).length).toBeGreaterThanOrEqual(10);
  },
);

test('easy varies from one start, and repeats itself for one whim', async () => {
  const movesOn = async (seed) => (await round(['easy', 'medium'], seed, {}, { variesStarts: false })).moves;
  expect(await movesOn(1)).not.toBe(await movesOn(2));
  expect(await movesOn(1)).toBe(await movesOn(1));
});

test('hard takes a room that it can fill over a larger region that forks, where medium does not', () => {
  const apart = `
    . . . . . H . . . .
    # . # . # ^ . . . .
    # . # . # ^ # # # #
    # . # . # # # . . .
    # # # # # # > H . .`;
  expect(thoughts('medium', apart).at(-1)).toBe('left');
  expect(thoughts('hard', apart).at(-1)).toBe('right');
});

test('hard yields after each depth, and stops as soon as its time is up', () => {
  const position = positionOf(sightOf(startGame(roundSetup(DEFAULT_DUEL, 1))));
  let checks = 0;
  const moves = [...think('hard', position, 0, () => ++checks > 1000)];
  expect(moves.length).toBeGreaterThan(3);
  expect(checks).toBe(1001);
});
