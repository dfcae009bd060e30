import type { harbourWords as english } from '../../../games/snake/puzzles/packs/harbour/words.ts';

export const harbourWords: typeof english = {
  title: '港口',
  about: '把箱子推到位',
  names: { first: '第一步' },
};
