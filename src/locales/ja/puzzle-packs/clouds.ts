import type { cloudsWords as english } from '../../../games/snake/puzzles/packs/clouds/words.ts';

export const cloudsWords: typeof english = {
  title: '雲の上',
  about: '総仕上げ、落下つき',
  names: {
    legUp: '踏み台',
    anchor: '命綱',
    scaffold: '足場',
    downdraught: '吹きおろし',
    trapeze: '空中ブランコ',
    eyrie: 'ワシの巣',
    acrobats: '雑技団',
    headstand: 'さか立ち',
    porter: '力持ち',
    heavensGate: '天の門',
  },
};
