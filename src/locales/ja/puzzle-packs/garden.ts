import type { gardenWords as english } from '../../../games/snake/puzzles/packs/garden/words.ts';

export const gardenWords: typeof english = {
  title: '庭',
  about: 'しっぽにご用心',
  names: {
    firstBloom: '一番花',
    catsEar: 'ねこの耳',
    dessert: '別腹',
    clover: '四つ葉',
    snugCorner: 'すみっこ',
    aboutTurn: '回れ右',
    fiddlehead: 'ぜんまい',
    wayHome: '帰り道',
    roundPond: '池めぐり',
    butterfly: 'ちょうちょ',
  },
};
