import type { Words } from '../words.ts';

export const words: Words<'burst'> = {
  name: 'Burst',
  about: 'The first food bursts into 24.',
  clashes: { tally: 'each serves the food in its own way', dice: 'each serves the food in its own way' },
};
