import type { Words } from '../words.ts';

export const words: Words<'mirror'> = {
  name: 'Mirror',
  about: 'A twin mirrors you. Either may eat; do not touch.',
};
