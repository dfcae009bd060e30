import type { moonWords as english } from '../../../games/snake/puzzles/packs/moon/words.ts';

export const moonWords: typeof english = {
  title: 'Луна',
  about: 'Порталы и развороты',
  names: {
    moonGate: 'Лунные ворота',
    aboutTurn: 'Задом наперёд',
    windward: 'Нос по ветру',
    rabbitEars: 'Заячьи уши',
    doubleTake: 'С оглядкой',
    toehold: 'Одной ногой',
    moonInTheWell: 'Луна в колодце',
    farSide: 'Обратная сторона',
    bothEnds: 'О двух концах',
    roundTrip: 'Обратный билет',
  },
};
