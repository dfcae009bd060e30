import type { palaceWords as english } from '../../../games/snake/puzzles/packs/palace/words.ts';

export const palaceWords: typeof english = {
  title: 'Дворец',
  about: 'Ключи и щиты',
  names: {
    theKey: 'Ключик',
    sideDoor: 'Боковая дверь',
    theCloset: 'Чулан',
    twoDoors: 'Две двери',
    lattice: 'Решётка',
    finePrint: 'Мелкий шрифт',
    secondAudience: 'Снова на поклон',
    throneRoom: 'Тронный зал',
    treasury: 'Казна',
    twoWings: 'Два крыла',
  },
};
