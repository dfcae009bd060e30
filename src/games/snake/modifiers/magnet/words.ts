import type { Words } from '../words.ts';

export const words: Words<'magnet'> = {
  name: 'Magnet',
  about: 'Food drifts toward your head.',
};
