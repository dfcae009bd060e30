import type { canalsWords as english } from '../../../games/snake/puzzles/packs/canals/words.ts';

export const canalsWords: typeof english = {
  title: '水路',
  about: '分身と矢印と橋',
  names: {
    reflection: '水鏡',
    overAndUnder: '立体交差',
    eddy: 'うず',
    twoKoi: '真鯉と緋鯉',
    upstream: '鯉の滝のぼり',
    outOfStep: 'ちぐはぐ',
    mooringKnot: 'もやい結び',
    lockGates: '水門',
    passingBoats: '出船入船',
    waterTown: '水の都',
  },
};
