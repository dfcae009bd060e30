import { wrappedNeighbour } from '../grid.ts';
import type { Modifier } from './modifier.ts';

/** Opposite edges join. */
export const modifier: Modifier = {
  beyondEdge: ({ setup }, cell, direction) => wrappedNeighbour(setup, cell, direction),
};
