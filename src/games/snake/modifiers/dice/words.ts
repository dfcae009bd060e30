import type { Words } from '../words.ts';

export const words: Words<'dice'> = {
  name: 'Dice',
  about: 'Eat the die, then the foods that it lays.',
  clashes: { tally: 'each serves the food in its own way' },
};
