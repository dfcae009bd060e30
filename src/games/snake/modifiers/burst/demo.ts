import type { Demo } from '../demo.ts';

export const demo: Demo = {
  shows: [({ eaten }) => eaten === 0, ({ eaten }) => eaten === 1, ({ eaten }) => eaten === 8],
  length: 2,
  run: { seed: 566, lead: 'ulld', moves: 'drrrrruulllldrrr' },
};
