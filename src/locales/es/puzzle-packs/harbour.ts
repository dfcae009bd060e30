import type { harbourWords as english } from '../../../games/snake/puzzles/packs/harbour/words.ts';

export const harbourWords: typeof english = {
  title: 'Puerto',
  about: 'Cada caja, a buen puerto',
  names: {
    firstCargo: 'Primera carga',
    astern: 'A popa',
    bollard: 'El amarre',
    stowIt: 'Todo encaja',
    twoPiers: 'Dos muelles',
    gangway: 'La pasarela',
    tightHold: 'Bodega llena',
    roundTrip: 'Ida y vuelta',
    manifest: 'Lista de carga',
    lastAboard: 'Todos a bordo',
  },
};
