import type { Words } from '../words.ts';

export const words: Words<'bonus'> = {
  name: 'Bonus',
  about: 'Every fifth food brings a toad. Catch it quickly.',
};
