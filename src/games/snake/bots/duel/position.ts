import {
  type Cell,
  DIRECTIONS,
  type Direction,
  OUTSIDE,
  type Size,
  neighbour,
  opposite,
  wrappedNeighbour,
} from '../../rules/grid.ts';
import { cellsOf, headCell } from '../../rules/snake.ts';
import type { Sight } from '../bot.ts';

/** One moment of a duel, as plain data that is cheap to post to a worker. */
export interface Position extends Size {
  readonly step: number;
  readonly stepsSinceMeal: number;
  readonly trails: boolean;
  /** Whether anyone's meal turns every body to stone. */
  readonly petrifies: boolean;
  /** Not 0 where a body lies. */
  readonly bodies: Uint16Array;
  /** Cells that no head can enter on the next step, bodies aside. */
  readonly solids: readonly Cell[];
  readonly wraps: boolean;
  /** Each move that an item leads elsewhere than the next cell. One that it bars leads `OUTSIDE`. */
  readonly detours: readonly (readonly [from: Cell, way: Direction, to: Cell])[];
  readonly snakes: readonly {
    /** Head first. Of a body that will never move, only the head. */
    readonly cells: readonly Cell[];
    readonly heading: Direction;
    readonly alive: boolean;
    readonly eaten: number;
  }[];
  readonly foods: readonly Cell[];
  /** Any 32-bit whole number. `easy` wanders differently for each. */
  readonly botSeed: number;
}

export function positionOf(sight: Sight, botSeed = 0): Position {
  const { width, height, trails } = sight;
  return {
    width,
    height,
    step: sight.steps(),
    stepsSinceMeal: sight.stepsSinceMeal(),
    trails,
    petrifies: sight.petrifies,
    bodies: sight.bodies.slice(),
    ...terrainOf(sight),
    snakes: sight.snakes.map((snake) => ({
      cells: trails || !snake.alive ? [headCell(snake)] : cellsOf(snake),
      heading: snake.heading,
      alive: snake.alive,
      eaten: snake.eaten,
    })),
    foods: sight.foods().map(({ cell }) => cell),
    botSeed,
  };
}

function terrainOf(sight: Sight): Pick<Position, 'solids' | 'wraps' | 'detours'> {
  const wraps = sight.joinsEdges;
  const solids: Cell[] = [];
  const detours: [Cell, Direction, Cell][] = [];
  function leadOn(cell: Cell, way: Direction, landingFrom: (from: Cell) => Cell): void {
    const from = (wraps ? wrappedNeighbour : neighbour)(sight, cell, opposite(way));
    const to = from === OUTSIDE ? cell : landingFrom(from);
    if (to !== cell) detours.push([from, way, to]);
  }
  for (const cell of sight.items.keys()) {
    if (!sight.isOpen(cell)) solids.push(cell);
    else for (const way of DIRECTIONS) leadOn(cell, way, (from) => sight.landing(sight.adjacent(from, way)));
  }
  sight.warn(
    {
      bar: (cell, way) => leadOn(cell, way, () => OUTSIDE),
      strike: (cell, inSteps) => inSteps === 1 && solids.push(cell),
      // No modifier that a duel takes gives these.
      clear() {},
      force() {},
    },
    sight.snakes[0]!,
  );
  return { solids, wraps, detours };
}
