import type { cloudsWords as english } from '../../../games/snake/puzzles/packs/clouds/words.ts';

export const cloudsWords: typeof english = {
  title: 'Nuvens',
  about: 'Tudo junto, e sem chão',
  names: {
    legUp: 'Uma mãozinha',
    anchor: 'Âncora',
    scaffold: 'Andaime',
    downdraught: 'Queda livre',
    trapeze: 'Trapézio',
    eyrie: 'Ninho de águia',
    acrobats: 'Acrobatas',
    headstand: 'Bananeira',
    porter: 'Carregador',
    heavensGate: 'Portão do céu',
  },
};
