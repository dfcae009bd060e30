import { type Direction, opposite } from '../../rules/grid.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { Arena } from './arena.ts';
import { BlockadeSearch, suitsBlockadeSearch } from './blockade/search.ts';
import { CrowdSearch } from './crowd/search.ts';
import { easyMove } from './easy-move.ts';
import { Filling } from './filling.ts';
import { habitualMove } from './habits.ts';
import type { BotLevel } from './levels.ts';
import { plainMove } from './plain-move.ts';
import type { Position } from './position.ts';
import type { Style } from './styles.ts';
import { Territory } from './territory.ts';

export { type Position, positionOf } from './position.ts';

const DEEPEST_STEPS = 40;

/** Yields a safe move at once, then a better one after each depth. The latest is the one to play. A style never asks the time. */
export function* think(
  bot: BotLevel | Style,
  position: Position,
  seat: number,
  isTimeUp: () => boolean,
): Generator<Direction> {
  const arena = new Arena(position, seat);
  const { heading } = position.snakes[seat]!;
  // When a crossing goes, the cell behind a head can be free, but there is still no turning back.
  const ways = arena.waysBySafety().filter((way) => way !== opposite(heading) || position.step === 0);
  yield ways[0] ?? heading;
  if (ways.length < 2) return;
  if (typeof bot === 'string') return yield* movesAt(bot, arena, ways, position, isTimeUp);

  const habitual = habitualMove(bot, arena, ways, position);
  let effort = bot.effort ?? Infinity;
  if (habitual !== undefined) yield habitual;
  else yield* movesAt(bot.level, arena, ways, { ...position, botSeed: 0 }, () => effort-- <= 0);
}

function* movesAt(
  level: BotLevel,
  arena: Arena,
  ways: readonly Direction[],
  position: Position,
  isTimeUp: () => boolean,
): Generator<Direction> {
  if (level === 'easy') yield easyMove(arena, ways, position);
  else if (level === 'medium') yield plainMove(arena, new Territory(arena), 0, ways);
  else yield* hardMoves(arena, ways, isTimeUp);
}

/** Iterative deepening: against a lone rival or, once no rival can be met, to fill the space that is left. */
function* hardMoves(arena: Arena, ways: readonly Direction[], isTimeUp: () => boolean): Generator<Direction> {
  if (isTimeUp()) return;
  const territory = new Territory(arena);
  territory.flood();
  if (arena.runners.length > 2 && (territory.neighbour !== 0 || !arena.trails))
    return yield* new CrowdSearch(arena, territory, isTimeUp).moves(ways);
  const search =
    arena.trails && territory.neighbour === 0
      ? new Filling(arena, territory.claims, isTimeUp)
      : suitsBlockadeSearch(arena) && !arena.wraps
        ? new BlockadeSearch(arena, isTimeUp)
        : new AlphaBeta(arena, territory, isTimeUp);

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
