import type { Game } from '../../rules/game.ts';
import type { Modifier } from '../rule.ts';

export const LIGHT_CELLS = { full: 5.5, least: 1.7, food: 1.6 };
const FADES_IN_STEPS = 45;

/** How far the head's light reaches. It shrinks as the snake goes, and eating refills it. */
export function headLightCells({ steps, lastMealStep }: Game): number {
  const left = Math.max(0, 1 - (steps - lastMealStep) / FADES_IN_STEPS);
  return LIGHT_CELLS.least + (LIGHT_CELLS.full - LIGHT_CELLS.least) * left;
}

/** The dark changes what is seen, and nothing that happens. */
export const modifier: Modifier = { keepsPathsClear: true };
