import type { harbourWords as english } from '../../../games/snake/puzzles/packs/harbour/words.ts';

export const harbourWords: typeof english = {
  title: '港',
  about: '木箱を押して運ぼう',
  names: {
    firstCargo: '初荷',
    astern: 'あと押し',
    bollard: '出る杭',
    stowIt: '積み込み',
    twoPiers: 'ふたつの桟橋',
    gangway: 'タラップ',
    tightHold: 'すし詰め',
    roundTrip: '往復便',
    manifest: '積み荷目録',
    lastAboard: '最終便',
  },
};
