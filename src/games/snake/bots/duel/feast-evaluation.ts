/** What a Feast position, once its territory is flooded, is worth to the runner at `place`, counted in steps toward a food. */
import type { Arena } from './arena.ts';
import type { Territory } from './territory.ts';

/** More than the way to any food, so that eating is never put off. */
const MEAL_WORTH = 2000;
const TRAPPED_COST = 3 * MEAL_WORTH;
/** A food that a rival will reach first is worth nearing only when there is no other. */
const OUTRUN_COST = 8;
const CLAIMED_FOOD_WORTH = 4;
const WHOLE_BOARD_WORTH = 15;

/** Its meals, and room to live. */
export const feastStanding = (arena: Arena, territory: Territory, place: number) =>
  arena.runners[place]!.eaten * MEAL_WORTH - cramp(arena, territory, place) * TRAPPED_COST;

/** Its standing, and a short way to the next meal. */
export const feastWorth = (arena: Arena, territory: Territory, place: number) =>
  feastStanding(arena, territory, place) - stepsToFood(arena, territory, place);

/** From 0, with room for its whole body, to 1, with none. */
export const cramp = (arena: Arena, territory: Territory, place: number) =>
  Math.max(0, 1 - territory.sizes[place]! / (arena.runners[place]!.length + 1));

function stepsToFood(arena: Arena, territory: Territory, place: number): number {
  let steps = Infinity;
  for (const food of arena.foods) {
    if (territory.owns(place, food)) steps = Math.min(steps, territory.distances[food]!);
  }
  return steps === Infinity ? arena.distanceToFood(arena.runners[place]!.head) + OUTRUN_COST : steps;
}

/** The meals after the next: foods that it is nearest to, and ground on which more may appear. */
export function feastProspects(arena: Arena, territory: Territory, place: number): number {
  let worth = (territory.sizes[place]! / arena.opensAt.length) * WHOLE_BOARD_WORTH;
  for (const food of arena.foods) if (territory.owns(place, food)) worth += CLAIMED_FOOD_WORTH;
  return worth;
}
