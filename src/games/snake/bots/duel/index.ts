import type { Direction } from '../../rules/grid.ts';
import { botRandom } from '../bot-random.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { Arena, type Spot } from './arena.ts';
import { BlockadeSearch, suitsBlockadeSearch } from './blockade/search.ts';
import { feastWorth } from './feast-evaluation.ts';
import { Filling } from './filling.ts';
import type { BotLevel } from './levels.ts';
import type { Position } from './position.ts';
import { Territory } from './territory.ts';

export { type Position, positionOf } from './position.ts';

const ROOM_IN_SIGHT = 10;
const STEPS_PER_RANDOM_TURN = 7;
const DEEPEST_STEPS = 40;

/** Yields a safe move at once, then a better one after each depth. The latest is the one to play. */
export function* think(
  level: BotLevel,
  position: Position,
  seat: number,
  isTimeUp: () => boolean,
): Generator<Direction> {
  const arena = new Arena(position, seat);
  const ways = arena.waysBySafety();
  yield ways[0] ?? position.snakes[seat]!.heading;
  if (ways.length < 2) return;
  if (level === 'easy') yield easyMove(arena, ways, position);
  else if (level === 'medium') yield mediumMove(arena, ways, isTimeUp);
  else yield* hardMoves(arena, ways, isTimeUp);
}

/** Goes for food or straight on, and now and then turns for no reason. It sees small pockets, and no larger trap. */
function easyMove(arena: Arena, ways: readonly Direction[], position: Position): Direction {
  const { me } = arena;
  const draw = botRandom(`easy ${me.seat}`, position.botSeed, position.step);
  const wanders = draw(STEPS_PER_RANDOM_TURN) === 0;
  const worths = ways.map((way) => {
    const spot = arena.ahead(me, way);
    const safety = roomAt(arena, spot) - (arena.isContested(spot) ? ROOM_IN_SIGHT / 2 : 0);
    const hunger = arena.distanceToFood(me.head) - arena.distanceToFood(spot);
    const habit = Number(way === position.snakes[me.seat]!.heading);
    return safety * 100 + (wanders ? 0 : hunger * 20 + habit * 10) + draw(10);
  });
  return ways[worths.indexOf(Math.max(...worths))]!;
}

function roomAt(arena: Arena, start: Spot): number {
  const room = new Set([start]);
  for (const spot of room) {
    for (const offset of arena.offsets) if (arena.isOpen(spot + offset)) room.add(spot + offset);
    if (room.size >= ROOM_IN_SIGHT) return ROOM_IN_SIGHT;
  }
  return room.size;
}

/** Takes the most territory one step ahead. `ways` come hugging the walls first, which settles a tie. */
function mediumMove(arena: Arena, ways: readonly Direction[], isTimeUp: () => boolean): Direction {
  const { me } = arena;
  const territory = new Territory(arena);
  let best = { way: ways[0]!, worth: -Infinity };
  for (const way of ways) {
    const spot = arena.ahead(me, way);
    if (way !== ways[0] && arena.isContested(spot)) continue;
    if (isTimeUp()) break;
    const worth = arena.trying(me, spot, () => {
      territory.flood();
      return arena.trails ? territory.sizes[0]! : feastWorth(arena, territory, 0);
    });
    if (worth > best.worth) best = { way, worth };
  }
  return best.way;
}

/** Iterative deepening: against the nearest rival, or, once no rival can be met, to fill the space that is left. */
function* hardMoves(arena: Arena, ways: readonly Direction[], isTimeUp: () => boolean): Generator<Direction> {
  if (isTimeUp()) return;
  const territory = new Territory(arena);
  territory.flood();
  const search =
    arena.trails && territory.neighbour === 0
      ? new Filling(arena, territory.claims, isTimeUp)
      : suitsBlockadeSearch(arena)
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
