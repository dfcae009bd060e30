import type { cloudsWords as english } from '../../../games/snake/puzzles/packs/clouds/words.ts';

export const cloudsWords: typeof english = {
  title: 'Облака',
  about: 'Всё сразу — и над бездной',
  names: {
    legUp: 'Подставка',
    anchor: 'Якорь',
    scaffold: 'Подмостки',
    downdraught: 'Воздушная яма',
    trapeze: 'Трапеция',
    eyrie: 'Орлиное гнездо',
    acrobats: 'Акробаты',
    headstand: 'Вверх тормашками',
    porter: 'Носильщик',
    heavensGate: 'Седьмое небо',
  },
};
