import type { Setup } from '../../src/games/snake/rules/setup.ts';

/** The most steps for three stars and for two. There is more slack where a player cannot see the foods coming. */
export function starStepsFor({ placed }: Setup, bestSteps: number): [three: number, two: number] {
  const [threePercent, twoPercent] = placed ? [110, 150] : [130, 180];
  return [Math.floor((bestSteps * threePercent) / 100), Math.floor((bestSteps * twoPercent) / 100)];
}
