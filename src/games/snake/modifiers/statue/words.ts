import type { Words } from '../words.ts';

export const words: Words<'statue'> = {
  name: 'Statue',
  about: 'Eating leaves stone where you lay.',
  crashes: { statue: 'You ran into a statue.' },
};
