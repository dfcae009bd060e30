import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('reversed'), happened('reversed')],
  length: 4,
  run: { seed: 2611, lead: 'rul', moves: 'lldddrrrddllllll' },
};
