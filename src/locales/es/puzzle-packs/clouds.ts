import type { cloudsWords as english } from '../../../games/snake/puzzles/packs/clouds/words.ts';

export const cloudsWords: typeof english = {
  title: 'Nubes',
  about: 'Todo junto, y sin red',
  names: {
    legUp: 'Un empujoncito',
    anchor: 'Ancla',
    scaffold: 'Andamio',
    downdraught: 'En caída libre',
    trapeze: 'Trapecio',
    eyrie: 'Nido de águilas',
    acrobats: 'Acróbatas',
    headstand: 'Patas arriba',
    porter: 'A cuestas',
    heavensGate: 'Puerta del cielo',
  },
};
