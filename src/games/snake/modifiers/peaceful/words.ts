import type { Words } from '../words.ts';

export const words: Words<'peaceful'> = {
  name: 'Peaceful',
  about: 'Nothing can end your run.',
  clashes: { lace: 'in Peaceful the whole body can be crossed', mines: 'in Peaceful a blast does nothing' },
};
