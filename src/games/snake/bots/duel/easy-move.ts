import type { Direction } from '../../rules/grid.ts';
import { botRandom } from '../bot-random.ts';
import type { Arena } from './arena.ts';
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
    const safety = arena.roomAt(spot, ROOM_IN_SIGHT) - (arena.isContested(spot) ? ROOM_IN_SIGHT / 2 : 0);
    const hunger = arena.distanceToFood(me.head) - arena.distanceToFood(spot);
    const habit = Number(way === position.snakes[me.seat]!.heading);
    return safety * 100 + (wanders ? 0 : hunger * 20 + habit * 10) + draw(10);
  });
  return ways[worths.indexOf(Math.max(...worths))]!;
}
