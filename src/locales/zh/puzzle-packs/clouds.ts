import type { cloudsWords as english } from '../../../games/snake/puzzles/packs/clouds/words.ts';

export const cloudsWords: typeof english = {
  title: '云端',
  about: '全都要，还会下落',
  names: { first: '第一步' },
};
