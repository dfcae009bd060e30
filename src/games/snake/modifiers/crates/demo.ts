import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('changed', 'crate'), happened('vanished', 'crate'), happened('ate')],
  length: 2,
  run: { seed: 3472, lead: 'ruur', moves: 'ddddlllluuuurrrr' },
};
