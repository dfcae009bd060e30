import { MODIFIERS } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Level } from '../../setups/level.ts';
import { groundOf, openCellsOf, stepsFrom } from './level-ground.ts';

const SAMPLED_ORIGINS = 8;
/** A player steers round their own body, and does not always find the shortest way. */
const DETOUR = 1.15;

/** Three stars are within a tenth of a good run, and two within half as much again. */
export const starStepsFor = (goodSteps: number): Level['starSteps'] => [
  Math.ceil((goodSteps * 11) / 10),
  Math.ceil(goodSteps * 1.5) + 1,
];

/** The steps of a good run, from the mean length of a path between two open cells. */
export function estimateSteps(setup: Setup): number {
  const ground = groundOf(setup);
  const open = openCellsOf(ground);
  let [total, paths] = [0, 0];
  for (let sample = 0; sample < Math.min(SAMPLED_ORIGINS, open.length); sample++) {
    // The golden ratio spreads the samples over columns as well as rows.
    const origin = open[Math.floor((((sample + 0.5) * 0.618) % 1) * open.length)]!;
    for (const steps of stepsFrom(ground, [origin])) {
      if (steps <= 0) continue;
      total += steps;
      paths++;
    }
  }
  let trips = setup.goal;
  for (const name of setup.mods) trips *= MODIFIERS[name].tripsPerFood ?? 1;
  const toNearestFood = total / Math.max(1, paths) / Math.sqrt(setup.foods);
  return Math.ceil(trips * Math.max(1, toNearestFood) * DETOUR);
}
