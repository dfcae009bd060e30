import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('appeared', 'wall'), happened('ate'), happened('appeared', 'wall')],
  length: 1,
  run: { seed: 1696, lead: 'lur', moves: 'rrrddllluuurrddd' },
};
