import { words as puzzleWords } from '../placed/words.ts';
import type { Words } from '../words.ts';

export const words: Words<'course'> = {
  ...puzzleWords,
  name: 'Course',
  about: 'Eat every food. If there is a gate, leave by it.',
};
