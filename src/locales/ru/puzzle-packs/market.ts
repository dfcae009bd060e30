import type { marketWords as english } from '../../../games/snake/puzzles/packs/market/words.ts';

export const marketWords: typeof english = {
  title: 'Рынок',
  about: 'Раз, два, три',
  names: {
    takeANumber: 'Кто последний?',
    backDoor: 'С чёрного хода',
    elbowRoom: 'Не толкайтесь',
    freeSample: 'На пробу',
    earlyBird: 'Ранняя пташка',
    basket: 'Корзинка',
    oneAtATime: 'По одному',
    justLooking: 'Я только спросить',
    fullHouse: 'Столпотворение',
    closingTime: 'Под закрытие',
  },
};
