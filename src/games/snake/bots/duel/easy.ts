import type { Direction } from '../../rules/grid.ts';
import { botRandom } from '../bot-random.ts';
import type { Arena, Spot } from './arena.ts';
import type { Position } from './position.ts';

const ROOM_IN_SIGHT = 10;
const STEPS_PER_RANDOM_TURN = 7;

/** Goes for food or straight on, and now and then turns for no reason. It sees small pockets, and no larger trap. */
export function easyMove(arena: Arena, ways: readonly Direction[], position: Position): Direction {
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
