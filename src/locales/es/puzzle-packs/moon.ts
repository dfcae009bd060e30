import type { moonWords as english } from '../../../games/snake/puzzles/packs/moon/words.ts';

export const moonWords: typeof english = {
  title: 'Luna',
  about: 'Portales y reveses',
  names: {
    moonGate: 'Puerta de luna',
    aboutTurn: 'Marcha atrás',
    windward: 'Barlovento',
    rabbitEars: 'Orejas de conejo',
    doubleTake: 'Mira dos veces',
    toehold: 'Por un pelo',
    moonInTheWell: 'Luna en el pozo',
    farSide: 'La cara oculta',
    bothEnds: 'De cabo a rabo',
    roundTrip: 'Pasaje de vuelta',
  },
};
