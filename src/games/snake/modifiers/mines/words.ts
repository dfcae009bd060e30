import type { Words } from '../words.ts';

export const words: Words<'mines'> = {
  name: 'Mines',
  about: 'Pass a mine and it lights. Get clear!',
  crashes: {
    mine: (who = 'You') => `${who} ran into a mine.`,
    blast: (who = 'You') => `${who} ran into a mine’s blast.`,
  },
};
