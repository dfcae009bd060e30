import type { cliffsWords as english } from '../../../games/snake/puzzles/packs/cliffs/words.ts';

export const cliffsWords: typeof english = {
  title: '悬崖',
  about: '越长，够得越远',
  names: { first: '第一步' },
};
