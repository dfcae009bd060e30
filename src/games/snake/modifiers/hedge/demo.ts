import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('appeared', 'hedge'), happened('ate'), happened('vanished', 'hedge')],

  run: { seed: 5330, lead: 'ulld', moves: 'drrruullllddrrrr' },
};
