import type { moonWords as english } from '../../../games/snake/puzzles/packs/moon/words.ts';

export const moonWords: typeof english = {
  title: 'Lua',
  about: 'Portais e reviravoltas',
  names: {
    moonGate: 'Portão da lua',
    aboutTurn: 'Marcha à ré',
    windward: 'Contra o vento',
    rabbitEars: 'Orelha de coelho',
    doubleTake: 'Olhe de novo',
    toehold: 'Por um fio',
    moonInTheWell: 'A lua no poço',
    farSide: 'O lado oculto',
    bothEnds: 'De cabo a rabo',
    roundTrip: 'Bilhete de volta',
  },
};
