import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [...Array.from({ length: 4 }, () => happened('changed', 'food')), happened('ate')],

  run: { seed: 583, lead: 'rru', moves: 'lllddluurrrddlll' },
};
