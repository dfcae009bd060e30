import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('appeared', 'statue'), happened('appeared', 'statue')],
  length: 2,
  run: { seed: 791, lead: '', moves: 'rrulldddluuurrrr' },
};
