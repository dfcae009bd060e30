import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { lapFrom } from '../../../../src/games/snake/bots/autopilot/streets/lap.ts';
import { layStreets, leadsTo } from '../../../../src/games/snake/bots/autopilot/streets/layout.ts';
import { straySegments } from '../../../../src/games/snake/bots/autopilot/streets/ramp.ts';
import { Trail } from '../../../../src/games/snake/bots/autopilot/streets/trail.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { DIRECTIONS } from '../../../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { randomStream } from '../../../../src/games/snake/rules/random.ts';
import { headCell } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { MAZE_NAMES } from '../../../../src/games/snake/setups/mazes.ts';
import { PRESET_NAMES } from '../../../../src/games/snake/setups/presets.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

await loadModifiers(MODIFIER_NAMES);

const start = (query, seed = 1) => startGame(setupOf(readChoice(query), seed));
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const sizes = (from, to) =>
  range(from, to).flatMap((width) => range(from, to).map((height) => ({ width, height })));

function fly(game, mostSteps = 2 * game.bodies.length ** 2, bot = autopilot(sightOf(game), 0)) {
  for (let steps = 0; steps < mostSteps && !game.end; steps++) step(game, [bot.choose()]);
  return game;
}

const meanSteps = (query, games) =>
  range(1, games).reduce((sum, seed) => sum + fly(start(query, seed)).steps, 0) / games;

const startsOnStreets = (game) =>
  [true, false].some((clockwise) => straySegments(layStreets(game.setup, clockwise), game.snakes[0]) === 0);

describe('the streets', () => {
  test('hold the longest start on the narrowest and widest boards of every height, and each preset', () => {
    const boards = range(5, 64).flatMap((height) =>
      [5, 6, 63, 64].map((width) => `size=${width}x${height}&length=${width - 2}`),
    );
    const queries = [...boards, ...PRESET_NAMES.map((name) => `preset=${name}`)];
    expect(queries.filter((query) => !startsOnStreets(start(query)))).toEqual([]);
  });

  test('never trap a snake that drives at random, and always leave it a lap of every cell', () => {
    for (const size of sizes(5, 10)) {
      const draw = randomStream(size.width, 'driver', size.height);
      const streets = layStreets(size, draw(2) === 0);
      const trail = new Trail(streets, [0, streets.targets[0]]);
      while (trail.length < streets.tourLength) {
        const lap = lapFrom(trail);
        expect(new Set(lap).size).toBe(streets.tourLength);
        const isDrivable = lap.every((cell) => {
          const isLegal = leadsTo(streets, trail.head, cell) && trail.canEnter(cell);
          trail.tryStep(cell);
          return isLegal;
        });
        expect(isDrivable).toBe(true);
        trail.rewindTo(0);

        const exits = streets.targets
          .slice(2 * trail.head, 2 * trail.head + 2)
          .filter((cell) => trail.canEnter(cell));
        expect(exits.length).toBeGreaterThan(0);
        // Following the lap now and then brings free cells within reach again.
        const next = draw(2) === 0 ? lap[0] : exits[draw(exits.length)];
        const grows = trail.canEatAt(next) && draw(3) === 0;
        trail.step(next);
        trail.length += Number(grows);
      }
    }
  });
});

describe('on a plain board', () => {
  test.each(sizes(5, 8))(
    'it fills $width×$height from every length, with 1 to 10 foods',
    ({ width, height }) => {
      for (const length of range(1, width - 2)) {
        for (const foods of [1, 2, 10]) {
          expect(fly(start(`size=${width}x${height}&length=${length}&foods=${foods}`, length)).end).toBe(
            'won',
          );
        }
      }
    },
  );

  test.each(['classic', 'beads', 'grid'])('it fills the %s preset', (name) => {
    expect(fly(start(`preset=${name}`)).end).toBe('won');
  });

  test('it beats its targets on a sample', () => {
    expect(meanSteps('size=10x10&length=1', 40)).toBeLessThan(950);
    expect(meanSteps('size=20x20&length=1', 3)).toBeLessThan(10_500);
    expect(meanSteps('size=30x30&length=1', 1)).toBeLessThan(45_000);
  }, 20_000);

  test('it feeds on the largest board', () => {
    expect(fly(start('size=256x256'), 1500).eaten).toBeGreaterThan(4);
  });

  test('it plays the same game whether or not its route is drawn', () => {
    const game = start('size=9x9');
    const bot = autopilot(sightOf(game), 0);
    const drawn = { choose: () => (bot.route(), bot.choose()) };
    expect(fly(game, undefined, drawn)).toEqual(fly(start('size=9x9')));
  });

  test.each(['size=8x8', 'size=7x7', 'maze=pillars'])(
    'its route on %s leads from the head to food',
    (query) => {
      const game = start(query);
      const sight = sightOf(game);
      const bot = autopilot(sight, 0);
      while (game.eaten < 12) {
        const way = bot.choose();
        const route = bot.route();
        const [head, eaten] = [headCell(game.snakes[0]), game.eaten];
        expect(route[0]).toBe(sight.adjacent(head, way));
        expect(route.at(-1)).toBe(game.foods[0].cell);
        step(game, [way]);
        expect(bot.route()).toEqual(game.eaten > eaten ? [] : route.slice(1));
      }
    },
  );
});

describe('taking over', () => {
  test.each(range(1, 6))('it fills a board that another player began, on seed %i', (seed) => {
    const { game } = playByHand(setupOf(readChoice('size=11x12'), seed), 80, undefined, 10_000);
    expect(game.end).toBeNull();
    expect(fly(game).end).toBe('won');
  });

  test('it notices steps that it did not choose', () => {
    const game = start('size=10x10');
    const sight = sightOf(game);
    const bot = autopilot(sight, 0);
    for (let meddles = 0; meddles < 10; meddles++) {
      const chosen = (fly(game, 7, bot), bot.choose());
      const other = DIRECTIONS.find(
        (way) => way !== chosen && way !== (game.snakes[0].heading ^ 2) && sight.outcomeOf(0, way) === 'pass',
      );
      step(game, [other ?? chosen]);
    }
    expect(fly(game, undefined, bot).end).toBe('won');
  });
});

describe('with mazes and modifiers', () => {
  test.each(['wrap', 'rush', 'bonus', 'lace', 'dark', 'veil', 'dice', 'burst', 'peaceful'])(
    'it still fills the board with %s',
    (name) => {
      for (const size of ['7x7', '8x7']) expect(fly(start(`size=${size}&mods=${name}`)).end).toBe('won');
    },
  );

  test.each([...MODIFIER_NAMES.map((name) => `mods=${name}`), ...MAZE_NAMES.map((name) => `maze=${name}`)])(
    'it eats ten foods with %s',
    (query) => {
      expect(fly(start(query), 500).eaten).toBeGreaterThanOrEqual(10);
    },
  );

  test.each(['veil,crates', 'mirror,bridges'])('it does not circle for ever with %s', (mods) => {
    expect(fly(start(`size=7x7&seed=1&mods=${mods}`), 20_000).end).not.toBeNull();
  });

  test('it always answers with a direction, whatever the mix and whoever began', async () => {
    await fc.assert(
      fc.property(anySetup(), fc.nat(30), (setup, steps) => {
        const { game } = playByHand(setup, steps);
        const bot = autopilot(sightOf(game), 0);
        const answers = new Set();
        fly(game, 150, { choose: () => [bot.choose()].find((way) => answers.add(way)) });
        expect(DIRECTIONS).toEqual(expect.arrayContaining([...answers]));
      }),
      { numRuns: 50 },
    );
  });
});
