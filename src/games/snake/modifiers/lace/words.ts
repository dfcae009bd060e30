import type { Words } from '../words.ts';

export const words: Words<'lace'> = { name: 'Lace', about: 'Slip through the gaps in your own body.' };
