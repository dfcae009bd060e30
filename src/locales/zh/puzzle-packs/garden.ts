import type { gardenWords as english } from '../../../games/snake/puzzles/packs/garden/words.ts';

export const gardenWords: typeof english = {
  title: '花园',
  about: '小心自己的尾巴',
  names: {
    firstBloom: '初开',
    catsEar: '猫耳朵',
    dessert: '饭后甜点',
    clover: '三叶草',
    snugCorner: '小角落',
    aboutTurn: '向后转',
    fiddlehead: '蕨芽',
    wayHome: '归途',
    roundPond: '绕池',
    butterfly: '蝴蝶',
  },
};
