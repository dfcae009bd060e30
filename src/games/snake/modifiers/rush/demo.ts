import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: Array.from({ length: 7 }, () => happened('ate')),
  length: 1,
  foods: 8,
  run: { seed: 5683, lead: 'ruddr', moves: 'rllllurrrrrullll' },
};
