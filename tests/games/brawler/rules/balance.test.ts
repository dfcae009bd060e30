import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';

// Node runs these few million ticks several times faster than the test runner's own loader.
const require = createRequire(import.meta.url);
const { campaigns, mashed } = require('../support/trials.ts');

const HEROES = ['huang', 'sun'];
const FIRST_SEED = 1000 * Number(process.env.SEED ?? 1);
const seeds = (count) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);

/** A campaign costs it only about eight blows, so it takes many to measure. */
const played = new Map();
const fullPlay = (hero) => played.getOrInsertComputed(hero, () => campaigns(hero, seeds(24)));

describe('a scripted player with a quarter of a second’s reaction', { timeout: 180_000 }, () => {
  it.each(HEROES)('clears every stage on normal as %s', (hero) => {
    expect(fullPlay(hero).ends).toEqual(new Set(['cleared']));
  });

  it('takes damage within a quarter of the same with either hero', async ({ annotate }) => {
    const damages = HEROES.map((hero) => fullPlay(hero).damage);
    await annotate(`${damages.map(Math.round).join(' and ')} damage`);
    expect(Math.max(...damages) / Math.min(...damages)).toBeLessThanOrEqual(1.25);
  });

  const handicaps = HEROES.flatMap((hero) => [
    { hero, move: 'jump', repertoire: { jumps: false } },
    { hero, move: 'throw', repertoire: { throws: false } },
  ]);

  it.for(handicaps)(
    'takes half as much damage again as $hero when it may not $move',
    async ({ hero, repertoire }, { annotate }) => {
      const { damage } = campaigns(hero, seeds(4), repertoire);
      await annotate(`${Math.round(damage)} damage`);
      expect(damage).toBeGreaterThan(1.5 * fullPlay(hero).damage);
    },
  );
});

it.each(HEROES)('a %s who only walks at foes and mashes Attack loses stage 2 on normal', (hero) => {
  expect(seeds(4).map((seed) => mashed({ stage: '2', hero, seed }))).toEqual(Array(4).fill('defeated'));
});
