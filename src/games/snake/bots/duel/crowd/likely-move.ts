import type { Arena, Spot } from '../arena.ts';
import { cramp } from '../feast-evaluation.ts';
import { plainMove } from '../plain-move.ts';
import type { Territory } from '../territory.ts';

/** A rival this near to the bot may be put off its way. */
const NEAR_STEPS = 4;

/** The spot that each rival is likeliest to enter, or nothing for one that has no way. */
export function likelySpots(
  arena: Arena,
  territory: Territory,
  isTimeUp: () => boolean,
): (Spot | undefined)[] {
  const rivals = arena.runners.slice(1);
  if (!arena.trails && !isTimeUp()) territory.flood();
  // All guesses come first, since they share one flood.
  const guesses = rivals.map((_, index) =>
    arena.trails ? undefined : guessFor(arena, territory, index + 1),
  );
  return rivals.map((rival, index) => {
    if (guesses[index] !== undefined) return guesses[index];
    const ways = arena.waysBySafety(rival);
    return ways.length > 0
      ? arena.ahead(rival, plainMove(arena, territory, index + 1, ways, isTimeUp))
      : undefined;
  });
}

/** A rival that has room, and is far from the bot, makes straight for food. That is much quicker to work out. */
function guessFor(arena: Arena, territory: Territory, place: number): Spot | undefined {
  const rival = arena.runners[place]!;
  if (arena.distance(rival.head, arena.me.head) <= NEAR_STEPS || cramp(arena, territory, place) > 0)
    return undefined;
  const spots = arena.waysBySafety(rival).map((way) => arena.ahead(rival, way));
  const [food] = [...arena.foods]
    .filter((each) => territory.owns(place, each))
    .toSorted((a, b) => territory.distances[a]! - territory.distances[b]!);
  return food === undefined
    ? spots[0]
    : spots.toSorted((a, b) => arena.distance(a, food) - arena.distance(b, food))[0];
}
