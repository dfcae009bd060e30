import type { Words } from '../words.ts';

export const words: Words<'wrap'> = { name: 'Wrap', about: 'Leave by one edge, come in at the other.' };
