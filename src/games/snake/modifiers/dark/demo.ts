import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';
import { LIGHT_CELLS, headLightCells } from './rule.ts';

export const demo: Demo = {
  shows: [(game) => headLightCells(game) < LIGHT_CELLS.least + 0.5, happened('ate')],

  run: { seed: 2511, lead: 'uulddddlluurrrdlluulddrrrdru', moves: 'uulllldrrrrrdluu' },
};
