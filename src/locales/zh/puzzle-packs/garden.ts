import type { gardenWords as english } from '../../../games/snake/puzzles/packs/garden/words.ts';

export const gardenWords: typeof english = {
  title: '花园',
  about: '小心自己的尾巴',
  names: { first: '第一步' },
};
