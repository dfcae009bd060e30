import type { cliffsWords as english } from '../../../games/snake/puzzles/packs/cliffs/words.ts';

export const cliffsWords: typeof english = {
  title: 'Скалы',
  about: 'Длиннее — значит выше',
  names: {
    ditch: 'Канава',
    steppingStone: 'С камня на камень',
    dive: 'Вниз головой',
    bramble: 'Через тернии',
    doorstep: 'Порог',
    kite: 'Воздушный змей',
    hairpin: 'Серпантин',
    oldPine: 'Старая сосна',
    dryWell: 'Сухой колодец',
    grotto: 'Грот',
  },
};
