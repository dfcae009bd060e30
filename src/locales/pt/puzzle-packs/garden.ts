import type { gardenWords as english } from '../../../games/snake/puzzles/packs/garden/words.ts';

export const gardenWords: typeof english = {
  title: 'Jardim',
  about: 'Nada de rabo preso',
  names: {
    firstBloom: 'Primeira flor',
    catsEar: 'Orelha de gato',
    dessert: 'Sobremesa',
    clover: 'Trevo',
    snugCorner: 'Cantinho',
    aboutTurn: 'Meia-volta',
    fiddlehead: 'Samambaia',
    wayHome: 'Caminho de casa',
    roundPond: 'Volta no lago',
    butterfly: 'Borboleta',
  },
};
