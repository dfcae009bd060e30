import type { cliffsWords as english } from '../../../games/snake/puzzles/packs/cliffs/words.ts';

export const cliffsWords: typeof english = {
  title: '崖',
  about: '長いほど遠くへ届く',
  names: {
    ditch: 'くぼみ',
    steppingStone: '飛び石',
    dive: '清水の舞台',
    bramble: 'いばらの道',
    doorstep: '敷居が高い',
    kite: 'たこあげ',
    hairpin: 'つづら折り',
    oldPine: '老松',
    dryWell: '涸れ井戸',
    grotto: '岩屋',
  },
};
