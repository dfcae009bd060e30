import type { cliffsWords as english } from '../../../games/snake/puzzles/packs/cliffs/words.ts';

export const cliffsWords: typeof english = {
  title: '悬崖',
  about: '越长，够得越远',
  names: {
    ditch: '小沟',
    steppingStone: '垫脚石',
    dive: '高台跳水',
    bramble: '荆棘丛',
    doorstep: '门槛',
    kite: '风筝',
    hairpin: '急转弯',
    oldPine: '老松',
    dryWell: '枯井',
    grotto: '岩洞',
  },
};
