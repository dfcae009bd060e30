import type { Words } from '../words.ts';

export const words: Words<'walls'> = { name: 'Walls', about: 'Every second food adds a wall.' };
