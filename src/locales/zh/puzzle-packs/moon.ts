import type { moonWords as english } from '../../../games/snake/puzzles/packs/moon/words.ts';

export const moonWords: typeof english = {
  title: '月宫',
  about: '传送与掉头',
  names: { first: '第一步' },
};
