import type { palaceWords as english } from '../../../games/snake/puzzles/packs/palace/words.ts';

export const palaceWords: typeof english = {
  title: '宮殿',
  about: 'カギと盾',
  names: {
    theKey: '開けゴマ',
    sideDoor: '通用門',
    theCloset: '納戸',
    twoDoors: 'ふたつの扉',
    lattice: '格子窓',
    finePrint: 'ただし書き',
    secondAudience: '二度目の謁見',
    throneRoom: '玉座の間',
    treasury: '宝物殿',
    twoWings: '東殿と西殿',
  },
};
