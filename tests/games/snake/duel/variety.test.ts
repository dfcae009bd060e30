import { beforeAll, expect, test } from 'vitest';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { duelLink, readDuel } from '../../../../src/games/snake/duel/link.ts';
import { DEFAULT_DUEL, roundSetup } from '../../../../src/games/snake/duel/rounds.ts';
import { mazesFor, modifiersFor } from '../../../../src/games/snake/duel/variety.ts';
import { DIRECTIONS, OUTSIDE, neighbour, turned } from '../../../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { cellsOfStart } from '../../../../src/games/snake/rules/setup.ts';
import { play } from '../../../../tools/sim/play.ts';
import { duellist } from '../../../../tools/sim/players.ts';

const FEAST = { ...DEFAULT_DUEL, rules: 'feast' };
const FOUR = Array(4).fill('human');

beforeAll(() => loadModifiers(MODIFIER_NAMES));

test('a released link is still the name of its save', () => {
  const link = '#/duel?seats=human,hard&rules=feast&size=20x24&step=120&seed=7';
  expect(duelLink(readDuel(link.split('?')[1]))).toBe(link);
});

test.each([
  ['seats=human,easy,easy&maze=pinwheel', /both mirrors.*pillars, courtyard, bamboo, temple\./],
  ['mods=walls', /walls: it needs food/],
  ['rules=feast&mods=peaceful', /nobody could lose/],
  ['rules=feast&mods=mirror', /one player/],
  ['mods=lace', /the bots cannot play it/],
  ['rules=feast&mods=veil', /veil: the bots cannot play it/],
  ['rules=feast&mods=dice,burst', /cannot be played together/],
  ['seats=human,dragon', /dragon/],
])('%s is refused with the cause', (options, cause) => expect(() => readDuel(options)).toThrow(cause));

function faultsOf(setup) {
  const { width, height, starts } = setup;
  const walls = new Set(setup.walls);
  const rotated = (cell) => width * height - 1 - cell;
  const reflected = (cell) => cell + width - 1 - 2 * (cell % width);
  const reached = new Set([starts[0].head]);
  for (const cell of reached)
    for (const next of DIRECTIONS.map((way) => neighbour(setup, cell, way)))
      if (next !== OUTSIDE && !walls.has(next)) reached.add(next);
  const meetsWall = (start) =>
    [...cellsOfStart(setup, start), neighbour(setup, start.head, start.heading)].some((cell) =>
      walls.has(cell),
    );
  return [
    starts.some(meetsWall) && 'a start meets a wall',
    !setup.walls.every((cell) => walls.has(rotated(cell))) && 'not the same when turned',
    starts.length > 2 &&
      !setup.walls.every((cell) => walls.has(reflected(cell))) &&
      'not the same in a mirror',
    reached.size + walls.size !== width * height && 'some cells are cut off',
    Math.min(width, height) > 9 && walls.size === 0 && 'no walls',
  ].filter(Boolean);
}

test('in every maze, at any size, starts are clear and alike, and all of the board is in reach', () => {
  const sides = [5, 6, 7, 8, 9, 10, 11, 14, 17, 24];
  const sizes = sides.flatMap((width) => sides.map((height) => ({ width, height })));
  const duels = [DEFAULT_DUEL, FEAST].flatMap((duel) => [duel, { ...duel, seats: FOUR }]);
  const faults = duels.flatMap((duel) =>
    mazesFor(duel).flatMap((maze) =>
      sizes.flatMap((size, seed) =>
        [false, true]
          .flatMap((variesStarts) => faultsOf(roundSetup({ ...duel, maze, size, variesStarts }, seed)))
          .map(
            (fault) => `${duel.rules} ${duel.seats.length} ${maze} ${size.width}x${size.height}: ${fault}`,
          ),
      ),
    ),
  );
  expect(faults).toEqual([]);
});

test.each([...modifiersFor(FEAST).map((name) => [name, { mods: [name] }]), ['temple', { maze: 'temple' }]])(
  'with %s, hard eats its way past a rival that only circles',
  async (_, change) => {
    const budget = (nodes) => () => nodes-- <= 0;
    // A snake of three can go round a square of four cells for ever, unless stone is laid there.
    const circler = (game, seat) => () => {
      const ways = [1, 0, -1].map((turn) => turned(game.snakes[seat].heading, turn));
      return ways.find((way) => sightOf(game).outcomeOf(seat, way) === 'pass') ?? ways[0];
    };
    const setup = roundSetup({ ...FEAST, size: { width: 14, height: 16 }, ...change }, 1);
    const { line } = await play(setup, [duellist('hard', () => budget(20)), circler], 1000);
    expect(line.winner).toBe(0);
    expect(line.score).toBeGreaterThan(2);
  },
);
