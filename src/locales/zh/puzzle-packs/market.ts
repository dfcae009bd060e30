import type { marketWords as english } from '../../../games/snake/puzzles/packs/market/words.ts';

export const marketWords: typeof english = {
  title: '集市',
  about: '一、二、三',
  names: {
    takeANumber: '排队取号',
    backDoor: '后门',
    elbowRoom: '转身之地',
    freeSample: '免费试吃',
    earlyBird: '赶早市',
    basket: '菜篮',
    oneAtATime: '一样一样来',
    justLooking: '随便逛逛',
    fullHouse: '满座',
    closingTime: '收摊',
  },
};
