import type { gardenWords as english } from '../../../games/snake/puzzles/packs/garden/words.ts';

export const gardenWords: typeof english = {
  title: 'Jardín',
  about: 'Esto trae cola',
  names: {
    firstBloom: 'Primera flor',
    catsEar: 'Oreja de gato',
    dessert: 'El postre',
    clover: 'Trébol',
    snugCorner: 'El rinconcito',
    aboutTurn: 'Media vuelta',
    fiddlehead: 'Helecho',
    wayHome: 'Vuelta a casa',
    roundPond: 'El estanque',
    butterfly: 'Mariposa',
  },
};
