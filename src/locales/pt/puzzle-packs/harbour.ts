import type { harbourWords as english } from '../../../games/snake/puzzles/packs/harbour/words.ts';

export const harbourWords: typeof english = {
  title: 'Porto',
  about: 'Cada caixa no seu lugar',
  names: {
    firstCargo: 'Primeira carga',
    astern: 'Vento em popa',
    bollard: 'Amarras',
    stowIt: 'Tudo se encaixa',
    twoPiers: 'Dois cais',
    gangway: 'A prancha',
    tightHold: 'Porão lotado',
    roundTrip: 'Ida e volta',
    manifest: 'Lista de carga',
    lastAboard: 'Todos a bordo',
  },
};
