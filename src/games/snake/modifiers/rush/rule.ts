import { speedUp } from '../../rules/food.ts';
import type { Modifier } from '../rule.ts';

/** Each food shortens the step. */
export const modifier: Modifier = {
  keepsPathsClear: true,
  afterEating: (game) => speedUp(game, 0.97),
};
