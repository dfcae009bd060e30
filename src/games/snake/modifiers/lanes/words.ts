import type { Words } from '../words.ts';

export const words: Words<'lanes'> = {
  name: 'Lanes',
  about: 'Cross a line, and you come out in the other lane.',
};
