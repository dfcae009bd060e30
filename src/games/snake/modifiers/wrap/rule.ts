import { wrappedNeighbour } from '../../rules/grid.ts';
import type { Modifier } from '../rule.ts';

/** Opposite edges join. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  beyondEdge: ({ setup }, cell, direction) => wrappedNeighbour(setup, cell, direction),
};
