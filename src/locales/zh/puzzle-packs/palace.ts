import type { palaceWords as english } from '../../../games/snake/puzzles/packs/palace/words.ts';

export const palaceWords: typeof english = {
  title: '宫殿',
  about: '钥匙与护盾',
  names: {
    theKey: '钥匙',
    sideDoor: '侧门',
    theCloset: '小隔间',
    twoDoors: '两道门',
    lattice: '窗棂',
    finePrint: '另有代价',
    secondAudience: '再次觐见',
    throneRoom: '金銮殿',
    treasury: '宝库',
    twoWings: '东宫西宫',
  },
};
