import type { canalsWords as english } from '../../../games/snake/puzzles/packs/canals/words.ts';

export const canalsWords: typeof english = {
  title: '水乡',
  about: '分身、箭头与廊桥',
  names: { first: '第一步' },
};
