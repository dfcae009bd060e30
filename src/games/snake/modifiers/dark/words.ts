import type { Words } from '../words.ts';

export const words: Words<'dark'> = { name: 'Dark', about: 'Your light fades. Eating refills it.' };
