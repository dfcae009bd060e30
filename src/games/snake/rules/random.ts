import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 up to, but not including, `count`. */
export type Draw = (count: number) => number;

/** Neighbouring states of the generator start alike, so every input is scrambled into it. */
function scramble(state: number, input: number): number {
  let bits = Math.imul(state ^ input, 0x9e3779b1) + 0x7f4a7c15;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A stream of its own for each purpose and count, so that one draw never shifts another. */
export function randomStream(seed: number, purpose: string, count: number): Draw {
  let key = scramble(0, seed);
  for (let index = 0; index < purpose.length; index++) key = scramble(key, purpose.charCodeAt(index));
  const generator = xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) => scramble(scramble(key, word), count)),
  );
  return (size) => uniformInt(generator, 0, size - 1);
}
