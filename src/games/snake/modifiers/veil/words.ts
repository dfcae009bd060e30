import type { Words } from '../words.ts';

export const words: Words<'veil'> = {
  name: 'Veil',
  about: 'Each food changes your layer. Cross the faint part.',
};
