import type { Words } from '../words.ts';

export const words: Words<'mirror'> = {
  name: 'Mirror',
  about: 'A twin mirrors you. Either may eat; do not touch.',
  otherSnake: 'Your twin',
  crashes: { twin: () => 'You and your twin ran into each other.' },
};
