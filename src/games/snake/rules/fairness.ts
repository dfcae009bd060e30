/** The one way in which modifiers place harmful things, and the questions that keep them fair. */
import { itemAt } from './board.ts';
import type { Game, ItemKind } from './game.ts';
import { type Cell, DIRECTIONS, OUTSIDE, distance, neighbour, turned } from './grid.ts';
import { ITEM_TRAITS } from './modifiers.ts';
import { drawFreeCell } from './placement.ts';
import { headCell } from './snake.ts';
import { adjacent, isFixed, isOpen, isSolidKind } from './terrain.ts';

const SAFE_STEPS = 3;

export const openSides = (game: Game, cell: Cell) =>
  DIRECTIONS.filter((side) => isOpen(game, adjacent(game, cell, side)));

/** Where nothing harmful may appear. A detour may go at any time, so the steps are counted both with it and without. */
export function nearHeads(game: Game): Set<Cell> {
  const near = new Set(game.snakes.map(headCell));
  for (let step = 0; step < SAFE_STEPS; step++) {
    for (const cell of Array.from(near))
      for (const way of DIRECTIONS) near.add(adjacent(game, cell, way)).add(neighbour(game.setup, cell, way));
    near.delete(OUTSIDE);
  }
  return near;
}

export function farFromHeads(game: Game): (cell: Cell) => boolean {
  const near = nearHeads(game);
  return (cell) => !near.has(cell);
}

/** A free cell for something harmful, if there is room for it. */
export function drawFairCell(
  game: Game,
  purpose: string,
  count: number,
  allows?: (cell: Cell) => boolean,
): Cell | undefined {
  const isFar = farFromHeads(game);
  return drawFreeCell(
    game,
    purpose,
    count,
    (cell) => isFar(cell) && !isBesideCrossing(game, cell) && (allows?.(cell) ?? true),
  );
}

/** Whether one of the eight cells around this one is part of a crossing. */
export function isBesideCrossing(game: Game, cell: Cell): boolean {
  const isCrossing = (other: Cell) => {
    const item = itemAt(game, other);
    return item && ITEM_TRAITS[item.kind].isCrossing;
  };
  return DIRECTIONS.some((way) => {
    const side = neighbour(game.setup, cell, way);
    return side !== OUTSIDE && (isCrossing(side) || isCrossing(neighbour(game.setup, side, turned(way, 1))));
  });
}

/** The eight cells around one, or fewer at an edge. */
export function around(game: Game, cell: Cell): Cell[] {
  const sides = DIRECTIONS.map((way) => adjacent(game, cell, way));
  const corners = DIRECTIONS.map((way) =>
    sides[way] === OUTSIDE ? OUTSIDE : adjacent(game, sides[way]!, DIRECTIONS[(way + 1) % 4]!),
  );
  return [...sides, ...corners].filter((each) => each !== OUTSIDE);
}

/** Whether the latest step put something solid and lasting on the board, or moved it. */
export const solidsChanged = (game: Game) =>
  game.events.some(
    (event) =>
      event.type !== 'vanished' &&
      'item' in event &&
      isSolidKind(event.item) &&
      !ITEM_TRAITS[event.item.kind].goesWithTail,
  );

/** Whether a head can get to a cell. It tries the straightest way first, so an open board is not flooded. */
export function canReach(game: Game, target: Cell, ignoring?: ItemKind): boolean {
  const stack = game.snakes.map(headCell);
  const seen = new Uint8Array(game.bodies.length);
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    let closer: Cell | undefined;
    for (const way of DIRECTIONS) {
      const next = adjacent(game, cell, way);
      if (next === target) return true;
      const item = itemAt(game, next);
      if (seen[next] || next === OUTSIDE || (isFixed(item) && item?.kind !== ignoring)) continue;
      seen[next] = 1;
      if (closer === undefined && distance(game.setup, next, target) < distance(game.setup, cell, target))
        closer = next;
      else stack.push(next);
    }
    if (closer !== undefined) stack.push(closer);
  }
  return false;
}
