import type { cliffsWords as english } from '../../../games/snake/puzzles/packs/cliffs/words.ts';

export const cliffsWords: typeof english = {
  title: 'Riscos',
  about: 'Más larga, más lejos',
  names: {
    ditch: 'La zanja',
    steppingStone: 'Punto de apoyo',
    dive: 'De cabeza',
    bramble: 'Mala espina',
    doorstep: 'El umbral',
    kite: 'Cometa',
    hairpin: 'Curva cerrada',
    oldPine: 'El viejo pino',
    dryWell: 'Pozo seco',
    grotto: 'La gruta',
  },
};
