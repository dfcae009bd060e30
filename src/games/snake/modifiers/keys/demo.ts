import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('vanished', 'key'), happened('ate')],

  run: { seed: 1690, lead: 'ddlululur', moves: 'rrrdddllluuurrrr' },
};
