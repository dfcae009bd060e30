import type { palaceWords as english } from '../../../games/snake/puzzles/packs/palace/words.ts';

export const palaceWords: typeof english = {
  title: '宫殿',
  about: '钥匙与守卫',
  names: { first: '第一步' },
};
