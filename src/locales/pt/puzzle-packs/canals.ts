import type { canalsWords as english } from '../../../games/snake/puzzles/packs/canals/words.ts';

export const canalsWords: typeof english = {
  title: 'Canais',
  about: 'Gêmeas, setas e pontes',
  names: {
    reflection: 'Reflexo',
    overAndUnder: 'Altos e baixos',
    eddy: 'Redemoinho',
    twoKoi: 'Duas carpas',
    upstream: 'Contra a maré',
    outOfStep: 'Descompasso',
    mooringKnot: 'Nó de marinheiro',
    lockGates: 'Comportas',
    passingBoats: 'Mão dupla',
    waterTown: 'Vila das águas',
  },
};
