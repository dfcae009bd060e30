import type { marketWords as english } from '../../../games/snake/puzzles/packs/market/words.ts';

export const marketWords: typeof english = {
  title: 'Feira',
  about: 'Um, dois, três',
  names: {
    takeANumber: 'Pegue a senha',
    backDoor: 'Pelos fundos',
    elbowRoom: 'Com licença',
    freeSample: 'Amostra grátis',
    earlyBird: 'Quem madruga…',
    basket: 'Balaio',
    oneAtATime: 'Uma de cada vez',
    justLooking: 'Só olhando',
    fullHouse: 'Casa cheia',
    closingTime: 'Hora da xepa',
  },
};
