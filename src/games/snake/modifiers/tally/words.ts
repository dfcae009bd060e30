import type { Words } from '../words.ts';

export const words: Words<'tally'> = {
  name: 'Tally',
  about: 'Eat the foods in order. The later ones are solid.',
  crashes: { laterFood: () => 'It was not that food’s turn.' },
};
