import { quicken } from '../food.ts';
import type { Modifier } from './modifier.ts';

/** Each food shortens the step. */
export const modifier: Modifier = {
  afterEating: (game) => quicken(game, 0.97),
};
