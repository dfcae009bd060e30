import { type Demo, jumped } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [jumped, happened('ate'), jumped],

  length: 2,
  run: { seed: 329, lead: 'd', moves: 'llllllluuuuuurrr' },
};
