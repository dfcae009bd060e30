import type { Words } from '../words.ts';

export const words: Words<'shield'> = { name: 'Shield', about: 'Take food from a side that is not guarded.' };
