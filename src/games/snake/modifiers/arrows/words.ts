import type { Words } from '../words.ts';

export const words: Words<'arrows'> = {
  name: 'Arrows',
  about: 'Each turn leaves an arrow that will turn you.',
  aboutPlaced: 'An arrow turns you once, and is gone.',
};
