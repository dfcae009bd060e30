import { speedUp } from '../../rules/food.ts';
import type { Modifier } from '../rule.ts';

/** Each food shortens the step. */
export const modifier: Modifier = {
  afterEating: (game) => speedUp(game, 0.97),
};
