import type { Words } from '../words.ts';

export const words: Words<'shield'> = {
  name: 'Shield',
  about: 'Take food from a side that is not guarded.',
  crashes: { guard: (who = 'You') => `${who} ran into the food’s guard.` },
};
