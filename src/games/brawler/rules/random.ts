import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Brawl } from './state.ts';

export function diceFrom(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start alike.
  generator.jump();
  return generator.getState();
}

/** A whole number from `least` to `most`. */
export function roll(brawl: Brawl, least: number, most: number): number {
  const generator = xoroshiro128plusFromState(brawl.dice);
  const value = uniformInt(generator, least, most);
  brawl.dice = generator.getState();
  return value;
}
