import { itemAt } from './board.ts';
import type { Game, Item } from './game.ts';
import { type Cell, DIRECTIONS, type Direction, OUTSIDE, distance, opposite, turned } from './grid.ts';
import { adjacent, isFixed } from './terrain.ts';

const UNKNOWN = 0;
const SEEN = 1;
const PUSHABLE = 2;

/**
 * A test of whether a crate on a cell could be pushed to one of the goals. It tries the straightest way first, so
 * an open board is not flooded, and remembers its answers, so it holds only until the board changes.
 */
export function pushableTo(game: Game, goals: readonly Item[]): (cell: Cell) => boolean {
  const isClear = (cell: Cell) => cell !== OUTSIDE && !isFixed(itemAt(game, cell));
  const hasRoomToPush = (crate: Cell, from: Direction) => {
    const pusher = adjacent(game, crate, from);
    return isClear(pusher) && [0, 1, -1].some((turn) => isClear(adjacent(game, pusher, turned(from, turn))));
  };
  const canHoldCrate = (cell: Cell) => isClear(cell) && itemAt(game, cell)?.kind !== 'goal';
  const gap = (cell: Cell) => distance(game.setup, cell, goals[0]!.cell);
  /** Between searches, a cell that is `SEEN` is known to lead nowhere. */
  const marks = new Uint8Array(game.bodies.length);
  for (const { cell } of goals) marks[cell] = PUSHABLE;

  function search(start: Cell, seen: Cell[]): boolean {
    const [closer, further] = [[start], [] as Cell[]];
    for (let cell; (cell = closer.pop() ?? further.pop()) !== undefined;) {
      for (const way of DIRECTIONS) {
        const next = adjacent(game, cell, way);
        if (next === OUTSIDE || marks[next] === SEEN || !hasRoomToPush(cell, opposite(way))) continue;
        if (marks[next] === PUSHABLE) return true;
        if (!canHoldCrate(next)) continue;
        marks[next] = SEEN;
        seen.push(next);
        (gap(next) < gap(cell) ? closer : further).push(next);
      }
    }
    return false;
  }

  return (cell) => {
    if (goals.length === 0 || !canHoldCrate(cell)) return false;
    if (marks[cell] !== UNKNOWN) return marks[cell] === PUSHABLE;
    const seen: Cell[] = [];
    marks[cell] = SEEN;
    if (!search(cell, seen)) return false;
    for (const each of seen) marks[each] = UNKNOWN;
    marks[cell] = PUSHABLE;
    return true;
  };
}
