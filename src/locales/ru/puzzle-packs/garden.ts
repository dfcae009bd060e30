import type { gardenWords as english } from '../../../games/snake/puzzles/packs/garden/words.ts';

export const gardenWords: typeof english = {
  title: 'Сад',
  about: 'Следите за хвостом',
  names: {
    firstBloom: 'Первоцвет',
    catsEar: 'Кошачье ушко',
    dessert: 'На сладкое',
    clover: 'Клевер',
    snugCorner: 'Укромный уголок',
    aboutTurn: 'Кругом!',
    fiddlehead: 'Завиток',
    wayHome: 'Дорога домой',
    roundPond: 'Вокруг пруда',
    butterfly: 'Бабочка',
  },
};
