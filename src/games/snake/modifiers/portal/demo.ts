import { type Demo, jumped } from '../demo.ts';

export const demo: Demo = {
  shows: [jumped, jumped],

  run: { seed: 2192, lead: 'rdrdl', moves: 'lllllllluurrrrrr' },
};
