import type { Words } from '../words.ts';

export const words: Words<'bridges'> = {
  name: 'Bridges',
  about: 'Go straight through a bridge, even across yourself.',
};
