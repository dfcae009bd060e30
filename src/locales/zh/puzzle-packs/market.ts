import type { marketWords as english } from '../../../games/snake/puzzles/packs/market/words.ts';

export const marketWords: typeof english = {
  title: '集市',
  about: '一、二、三',
  names: { first: '第一步' },
};
