import type { palaceWords as english } from '../../../games/snake/puzzles/packs/palace/words.ts';

export const palaceWords: typeof english = {
  title: 'Palácio',
  about: 'Chaves e escudos',
  names: {
    theKey: 'A chave',
    sideDoor: 'Porta lateral',
    theCloset: 'O armário',
    twoDoors: 'Duas portas',
    lattice: 'Treliça',
    finePrint: 'Letras miúdas',
    secondAudience: 'Volte amanhã',
    throneRoom: 'Sala do trono',
    treasury: 'A sete chaves',
    twoWings: 'Duas alas',
  },
};
