import type { Direction } from '../../rules/grid.ts';
import { AlphaBeta } from './alpha-beta.ts';
import type { Arena } from './arena.ts';
import { Filling } from './filling.ts';
import { Territory } from './territory.ts';

const DEEPEST_STEPS = 40;

/** Iterative deepening: against the nearest rival, or, once no rival can be met, to fill the space that is left. */
export function* hardMoves(
  arena: Arena,
  safestFirst: readonly Direction[],
  isTimeUp: () => boolean,
): Generator<Direction> {
  if (isTimeUp()) return;
  const territory = new Territory(arena);
  territory.flood();
  const search =
    arena.trails && territory.neighbour === 0
      ? new Filling(arena, territory.claims, isTimeUp)
      : new AlphaBeta(arena, territory, isTimeUp);

  let ways = safestFirst;
  for (let depth = 1; depth <= DEEPEST_STEPS; depth++) {
    let best = { way: ways[0]!, worth: -Infinity };
    search.reachedHorizon = false;
    for (const way of ways) {
      const worth = search.worthOf(arena.ahead(arena.me, way), depth, best.worth);
      if (search.isCutShort) break;
      if (worth > best.worth) best = { way, worth };
    }
    // The last depth's choice was tried first, so even an unfinished depth can only improve on it.
    yield best.way;
    if (search.isCutShort || !search.reachedHorizon) return;
    ways = [best.way, ...ways.filter((way) => way !== best.way)];
  }
}
