import type { Words } from '../words.ts';

export const words: Words<'poison'> = { name: 'Poison', about: 'A toadstool makes you stagger.' };
