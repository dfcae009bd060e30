import type { Words } from '../words.ts';

export const words: Words<'flip'> = { name: 'Flip', about: 'Eating swaps your head and tail.' };
