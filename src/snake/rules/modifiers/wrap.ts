import { DX, DY, cellAt, columnOf, rowOf } from '../grid.ts';
import type { Modifier } from './modifier.ts';

/** Opposite edges join. */
export const modifier: Modifier = {
  beyondEdge({ setup }, cell, direction) {
    const x = columnOf(setup, cell) + DX[direction] + setup.width;
    const y = rowOf(setup, cell) + DY[direction] + setup.height;
    return cellAt(setup, x % setup.width, y % setup.height);
  },
};
