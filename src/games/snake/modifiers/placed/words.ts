import type { Words } from '../words.ts';

export const words: Words<'placed'> = {
  name: 'Puzzle',
  about: 'Eat every food, then leave by the gate.',
  crashes: { closedExit: () => 'The gate was still shut.' },
};
