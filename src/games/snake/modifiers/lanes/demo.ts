import { type Demo, jumped } from '../demo.ts';

export const demo: Demo = {
  shows: [jumped, jumped],
  length: 2,
  run: { seed: 3823, lead: 'urdddllulur', moves: 'rrrddlllurrrdldd' },
};
