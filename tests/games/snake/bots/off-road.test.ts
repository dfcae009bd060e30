import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

await loadModifiers(MODIFIER_NAMES);

const start = (query, seed) => startGame(setupOf(readChoice(query), seed));

function fly(query, seed = 1) {
  const game = start(query, seed);
  const bot = autopilot(sightOf(game), 0);
  while (!game.end && game.steps < 30_000) step(game, [bot.choose()]);
  return game;
}

describe('on a sample of games', () => {
  test.each([
    ...['courtyard', 'bamboo', 'temple'].map((maze) => `size=10x12&maze=${maze}`),
    ...['flip', 'flying', 'magnet', 'statue', 'mirror', 'arrows'].map((name) => `size=10x12&mods=${name}`),
  ])('it fills %s', (query) => {
    expect(fly(query).end).toBe('won');
  });

  test('it takes in the corner that a tour of an odd board leaves out', () => {
    expect(fly('size=9x9&mods=flip').eaten).toBeGreaterThanOrEqual(77);
  });

  test.each('portal walls keys crates shield poison mines hedge lanes bridges tally'.split(' '))(
    'it eats 50 foods in one of two games with %s',
    (name) => {
      expect([1, 2].map((seed) => fly(`size=10x12&goal=50&mods=${name}`, seed).end)).toContain('won');
    },
  );

  test('edges that wrap save it a tenth of its steps', () => {
    const stepsOn = (query) => [1, 2, 3, 4, 5].reduce((sum, seed) => sum + fly(query, seed).steps, 0);
    expect(stepsOn('size=10x12&mods=wrap')).toBeLessThan(0.9 * stepsOn('size=10x12'));
  });
});

describe('the game that a bot imagines', () => {
  test('is the same whatever the real seed', () => {
    const game = start('size=10x12&mods=walls', 1);
    const twin = { ...structuredClone(game), setup: { ...game.setup, seed: 2 } };
    expect(sightOf(twin).imagine(7)).toEqual(sightOf(game).imagine(7));
  });

  test('plays as the real one would with that seed, and leaves the real one alone', async () => {
    const turns = fc.array(fc.nat(3), { minLength: 20 });
    await fc.assert(
      fc.property(anySetup(), fc.nat(40), turns, (setup, steps, ways) => {
        const { game } = playByHand(setup, steps);
        const sight = sightOf(game);
        const before = structuredClone(game);
        const copies = [
          sight.imagine(setup.seed, sight.imagine(0)),
          { ...structuredClone(game), events: [] },
        ];
        for (const copy of copies) for (const way of ways) if (!copy.end) step(copy, [way]);
        expect(copies[0]).toEqual(copies[1]);
        expect(game).toEqual(before);
      }),
      { numRuns: 40 },
    );
  });
});
