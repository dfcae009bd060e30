import type { Words } from '../words.ts';

export const words: Words<'rush'> = { name: 'Rush', about: 'Each food makes you faster.' };
