import type { marketWords as english } from '../../../games/snake/puzzles/packs/market/words.ts';

export const marketWords: typeof english = {
  title: '市場',
  about: 'いち、にの、さん',
  names: {
    takeANumber: '整理券',
    backDoor: '勝手口',
    elbowRoom: '押さないで',
    freeSample: 'ご試食',
    earlyBird: '三文の徳',
    basket: '買い物かご',
    oneAtATime: 'おひとつずつ',
    justLooking: 'ひやかし',
    fullHouse: '千客万来',
    closingTime: '店じまい',
  },
};
