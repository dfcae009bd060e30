import type { harbourWords as english } from '../../../games/snake/puzzles/packs/harbour/words.ts';

export const harbourWords: typeof english = {
  title: 'Гавань',
  about: 'Ящики — по местам',
  names: {
    firstCargo: 'Первый груз',
    astern: 'С кормы',
    bollard: 'Кнехт',
    stowIt: 'В долгий ящик',
    twoPiers: 'Два причала',
    gangway: 'Трап',
    tightHold: 'Тесный трюм',
    roundTrip: 'Туда и обратно',
    manifest: 'Накладная',
    lastAboard: 'Отдать концы',
  },
};
