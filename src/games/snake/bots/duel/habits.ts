import { type Direction, opposite, turned } from '../../rules/grid.ts';
import type { Arena, Runner, Spot } from './arena.ts';
import type { Position } from './position.ts';
import type { Style } from './styles.ts';
import { Territory } from './territory.ts';

/** A move that a habit may like. */
interface Prospect {
  readonly arena: Arena;
  readonly position: Position;
  readonly way: Direction;
  readonly spot: Spot;
  readonly heading: Direction;
  /** The nearest. */
  readonly rival: Runner;
}

/** A habit that turns does so once in this many steps. */
const STRIDE_STEPS = 4;

/** How much each habit likes a move. */
const HABITS = {
  straight: ({ way, heading }) => Number(way === heading),
  clockwise: ({ way, heading }) => (way === heading ? 2 : Number(way === turned(heading, 1))),
  zigzag: ({ way, heading, position: { step } }) =>
    Number(way === turned(heading, step % (STRIDE_STEPS / 2) ? 0 : step % STRIDE_STEPS ? 1 : -1)),
  hugsWalls: ({ arena, spot }) => -arena.exits(spot),
  copies: ({ way, position, rival }) => Number(way === opposite(position.snakes[rival.seat]!.heading)),
  chases: ({ arena, spot, rival }) => -arena.distance(spot, rival.head),
  holdsMiddle: ({ arena, spot, position: { width, height } }) =>
    -arena.distance(spot, ((height + 1) >> 1) * arena.stride + ((width + 1) >> 1)),
} satisfies Record<string, (prospect: Prospect) => number>;

export type Habit = keyof typeof HABITS;

/** The move that a style makes without thinking, if this is a moment when it does not think. */
export function habitualMove(
  { habit }: Style,
  arena: Arena,
  ways: readonly Direction[],
  position: Position,
): Direction | undefined {
  const { me, runners } = arena;
  const gapTo = ({ head }: Runner) => arena.distance(me.head, head);
  const [rival] = runners.slice(1).toSorted((a, b) => gapTo(a) - gapTo(b));
  if (!habit || position.step >= (habit.lastsSteps ?? Infinity)) return undefined;
  if (!rival || gapTo(rival) <= habit.wakesWithin || isSealedOff(arena)) return undefined;

  const { heading } = position.snakes[me.seat]!;
  const ranked = ways.map((way) => {
    const spot = arena.ahead(me, way);
    const liking = HABITS[habit.name]({ arena, position, way, spot, heading, rival });
    return { way, liking, room: arena.roomAt(spot, habit.sight), toFood: arena.distanceToFood(spot) };
  });
  return ranked.toSorted((a, b) => b.room - a.room || a.toFood - b.toFood || b.liking - a.liking)[0]!.way;
}

function isSealedOff(arena: Arena): boolean {
  const territory = new Territory(arena);
  territory.flood();
  return territory.neighbour === 0;
}
