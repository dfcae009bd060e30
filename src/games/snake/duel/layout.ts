/** Where the snakes and walls of a round lie. */
import {
  type Cell,
  LEFT,
  OUTSIDE,
  RIGHT,
  type Size,
  UP,
  cellAt,
  columnOf,
  distance,
  neighbour,
  rowOf,
} from '../rules/grid.ts';
import { randomStream } from '../rules/random.ts';
import { type Setup, type Start, cellsOfStart, standardStart, twinOf } from '../rules/setup.ts';
import { mazeWalls } from '../setups/mazes.ts';
import type { Duel } from './rounds.ts';

/** No wall is met in this many steps from a start. */
const RUNWAY_STEPS = 3;

/** Seat 0 starts near the foot of the board and seat 1 opposite it, through the centre; seats 2 and 3 are their reflections. */
export function layOut(duel: Duel, length: number, seed: number): Pick<Setup, 'starts' | 'walls'> {
  const { size, seats, maze } = duel;
  const isCrowd = seats.length > 2;
  const walls = new Set(maze && mazeWalls(maze, size, standardStart(size, 1).head, isCrowd));
  const wanted = wantedStart(duel, length, seed);
  const isClear = (start: Start) => !runwayOf(size, start).some((cell) => walls.has(cell));
  const first = isClear(wanted) ? wanted : (startsNear(size, wanted).find(isClear) ?? wanted);
  const third: Start = {
    head: cellAt(size, size.width - 1 - columnOf(size, first.head), rowOf(size, first.head)),
    heading: first.heading === UP ? UP : LEFT,
    length,
  };
  const corners = (isCrowd ? [first, third] : [first]).flatMap((start) => [start, twinOf(size, start)]);
  // The smallest boards have no clear start, so the walls give way.
  for (const cell of corners.flatMap((start) => runwayOf(size, start))) walls.delete(cell);
  return { starts: corners.slice(0, seats.length), walls: [...walls] };
}

function wantedStart({ size, variesStarts }: Duel, length: number, seed: number): Start {
  const { width, height } = size;
  const draw = randomStream(seed, 'start', 0);
  const x = variesStarts ? draw(width >> 1) : width >> 2;
  const fromFoot = length - 1 + (variesStarts ? draw((height >> 1) - length + 1) : height >> 3);
  const heading = variesStarts && length === 1 ? ([UP, RIGHT] as const)[draw(2)]! : UP;
  return { head: cellAt(size, x, height - 1 - fromFoot), heading, length };
}

/** Every start like this one in its quarter of the board, the nearest first. */
function startsNear(size: Size, start: Start): Start[] {
  const heads: Cell[] = [];
  for (let fromFoot = start.length - 1; fromFoot < size.height >> 1; fromFoot++)
    for (let x = 0; x < size.width >> 1; x++) heads.push(cellAt(size, x, size.height - 1 - fromFoot));
  return heads
    .toSorted((a, b) => distance(size, a, start.head) - distance(size, b, start.head))
    .map((head) => ({ ...start, head }));
}

/** The snake's own cells, and those straight ahead of it. */
function runwayOf(size: Size, start: Start): Cell[] {
  const cells = cellsOfStart(size, start);
  while (cells.length < start.length + RUNWAY_STEPS && cells.at(-1) !== OUTSIDE)
    cells.push(neighbour(size, cells.at(-1)!, start.heading));
  return cells;
}
