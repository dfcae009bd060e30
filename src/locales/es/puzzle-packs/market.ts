import type { marketWords as english } from '../../../games/snake/puzzles/packs/market/words.ts';

export const marketWords: typeof english = {
  title: 'Mercado',
  about: 'Un, dos, tres',
  names: {
    takeANumber: 'Haga cola',
    backDoor: 'La trastienda',
    elbowRoom: 'A codazos',
    freeSample: 'Muestra gratis',
    earlyBird: 'Quien madruga…',
    basket: 'La canasta',
    oneAtATime: 'De una en una',
    justLooking: 'Solo miraba',
    fullHouse: 'Hasta los topes',
    closingTime: 'Hora de cerrar',
  },
};
