import type { Demo } from '../demo.ts';
import { happened } from '../look.ts';

export const demo: Demo = {
  shows: [happened('ate'), ({ events }) => events.some((event) => event.type === 'ate' && event.seat === 1)],
  length: 2,
  run: { seed: 3407, lead: '', moves: 'rrddllluurrrrdll' },
};
