import type { canalsWords as english } from '../../../games/snake/puzzles/packs/canals/words.ts';

export const canalsWords: typeof english = {
  title: 'Каналы',
  about: 'Двойники, стрелки и мосты',
  names: {
    reflection: 'Отражение',
    overAndUnder: 'Над и под',
    eddy: 'Водоворот',
    twoKoi: 'Два карпа',
    upstream: 'Против течения',
    outOfStep: 'Не в ногу',
    mooringKnot: 'Морской узел',
    lockGates: 'Шлюз',
    passingBoats: 'Встречные лодки',
    waterTown: 'Город на воде',
  },
};
