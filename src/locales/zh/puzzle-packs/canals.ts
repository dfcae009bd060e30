import type { canalsWords as english } from '../../../games/snake/puzzles/packs/canals/words.ts';

export const canalsWords: typeof english = {
  title: '水乡',
  about: '分身、箭头与廊桥',
  names: {
    reflection: '倒影',
    overAndUnder: '桥上桥下',
    eddy: '漩涡',
    twoKoi: '双鲤',
    upstream: '逆流而上',
    outOfStep: '错步',
    mooringKnot: '缆绳结',
    lockGates: '船闸',
    passingBoats: '两船相会',
    waterTown: '枕水人家',
  },
};
