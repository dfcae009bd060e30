import {
  DIRECTIONS,
  OUTSIDE,
  type Cell,
  type Size,
  columnOf,
  rowOf,
  wrappedNeighbour,
} from '../../rules/grid.ts';
import type { Position } from './position.ts';

/** A cell of a board that has a border of wall, so that no search has to test for an edge. */
export type Spot = number;

/** Whatever is `OUTSIDE` is a corner of the border. */
export const spotOf = (size: Size, cell: Cell): Spot =>
  cell === OUTSIDE ? 0 : (rowOf(size, cell) + 1) * (size.width + 2) + columnOf(size, cell) + 1;

/** A board is played on for many moves, so remembering the last is enough. */
let bare = { key: '', links: new Int32Array() };

/** At `spot * 4 + way`, the spot that the move leads to. It may be shared, so it must not be changed. */
export function linksOf(position: Position, offsets: Int32Array): Int32Array {
  const { width, height, wraps, detours } = position;
  const key = [width, height, wraps].join();
  if (bare.key !== key) {
    bare = { key, links: new Int32Array((width + 2) * (height + 2) * 4) };
    for (let cell = 0; cell < width * height; cell++) {
      const spot = spotOf(position, cell);
      for (const way of DIRECTIONS)
        bare.links[spot * 4 + way] = wraps
          ? spotOf(position, wrappedNeighbour(position, cell, way))
          : spot + offsets[way]!;
    }
  }
  const links = detours.length > 0 ? bare.links.slice() : bare.links;
  for (const [from, way, to] of detours) links[spotOf(position, from) * 4 + way] = spotOf(position, to);
  return links;
}
