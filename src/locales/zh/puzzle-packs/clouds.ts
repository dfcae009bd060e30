import type { cloudsWords as english } from '../../../games/snake/puzzles/packs/clouds/words.ts';

export const cloudsWords: typeof english = {
  title: '云端',
  about: '全都要，还会下落',
  names: {
    legUp: '搭把手',
    anchor: '锚',
    scaffold: '脚手架',
    downdraught: '下沉气流',
    trapeze: '空中飞人',
    eyrie: '鹰巢',
    acrobats: '叠罗汉',
    headstand: '倒立',
    porter: '挑夫',
    heavensGate: '南天门',
  },
};
