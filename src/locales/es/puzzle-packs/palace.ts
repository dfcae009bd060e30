import type { palaceWords as english } from '../../../games/snake/puzzles/packs/palace/words.ts';

export const palaceWords: typeof english = {
  title: 'Palacio',
  about: 'Llaves y escudos',
  names: {
    theKey: 'La llave',
    sideDoor: 'Puerta lateral',
    theCloset: 'El armario',
    twoDoors: 'Dos puertas',
    lattice: 'Celosía',
    finePrint: 'Letra pequeña',
    secondAudience: 'Vuelva mañana',
    throneRoom: 'Sala del trono',
    treasury: 'El tesoro',
    twoWings: 'Dos alas',
  },
};
