import type { Words } from '../words.ts';

export const words: Words<'flying'> = { name: 'Flying', about: 'Food flutters about, and bounces.' };
