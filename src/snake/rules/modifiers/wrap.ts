import { DX, DY, OUTSIDE, cellAt, columnOf, rowOf } from '../grid.ts';
import { headCell } from '../snake.ts';
import type { Modifier } from './modifier.ts';

/** Opposite edges join. */
export const wrap: Modifier = {
  destination({ setup }, cell, snake, heading) {
    if (cell !== OUTSIDE) return cell;
    const x = columnOf(setup, headCell(snake)) + DX[heading] + setup.width;
    const y = rowOf(setup, headCell(snake)) + DY[heading] + setup.height;
    return cellAt(setup, x % setup.width, y % setup.height);
  },
};
