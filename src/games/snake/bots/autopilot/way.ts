import { type Cell, DIRECTIONS } from '../../rules/grid.ts';
import type { Sight } from '../bot.ts';

/** The turn that leads from a cell to another, if they are neighbours. */
export const wayBetween = (sight: Sight, from: Cell, to: Cell) =>
  DIRECTIONS.find((way) => sight.adjacent(from, way) === to);
