import type { Demo } from '../demo.ts';

export const demo: Demo = {
  shows: [
    ({ eaten, foods }) => eaten === 0 && foods[0]!.pips === 3,
    ({ eaten }) => eaten === 1,
    ({ eaten }) => eaten === 3,
  ],
  length: 2,
  run: { seed: 4339, lead: 'rrul', moves: 'llddrrrrulllldrr' },
};
