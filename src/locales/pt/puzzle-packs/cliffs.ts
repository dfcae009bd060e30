import type { cliffsWords as english } from '../../../games/snake/puzzles/packs/cliffs/words.ts';

export const cliffsWords: typeof english = {
  title: 'Penhascos',
  about: 'Aqui, tamanho é documento',
  names: {
    ditch: 'A vala',
    steppingStone: 'Ponto de apoio',
    dive: 'De cabeça',
    bramble: 'Caso espinhoso',
    doorstep: 'A soleira',
    kite: 'Pipa',
    hairpin: 'Curva fechada',
    oldPine: 'Velho pinheiro',
    dryWell: 'Fundo do poço',
    grotto: 'A gruta',
  },
};
