import type { Words } from '../words.ts';

export const words: Words<'statue'> = {
  name: 'Statue',
  about: 'Eating leaves stone where you lay.',
  crashes: { statue: (who = 'You') => `${who} ran into a statue.` },
};
