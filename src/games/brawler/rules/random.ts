import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Brawl } from './state.ts';

export function randomStateFrom(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start alike.
  generator.jump();
  return generator.getState();
}

/** A whole number from `least` to `most`. */
export function randomInt(brawl: Brawl, least: number, most: number): number {
  const generator = xoroshiro128plusFromState(brawl.randomState);
  const value = uniformInt(generator, least, most);
  brawl.randomState = generator.getState();
  return value;
}
