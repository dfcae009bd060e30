import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('appeared', 'mine'), happened('changed', 'mine'), happened('vanished', 'mine')],
  length: 2,
  run: { seed: 566, lead: 'ullddr', moves: 'rrrruullllddrrrr' },
};
