import type { canalsWords as english } from '../../../games/snake/puzzles/packs/canals/words.ts';

export const canalsWords: typeof english = {
  title: 'Canales',
  about: 'Gemelas, flechas y puentes',
  names: {
    reflection: 'Reflejo',
    overAndUnder: 'Tender puentes',
    eddy: 'Remolino',
    twoKoi: 'Dos carpas',
    upstream: 'Río arriba',
    outOfStep: 'A destiempo',
    mooringKnot: 'Atar cabos',
    lockGates: 'Esclusas',
    passingBoats: 'Cruce de barcas',
    waterTown: 'Pueblo flotante',
  },
};
