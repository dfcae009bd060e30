import type { harbourWords as english } from '../../../games/snake/puzzles/packs/harbour/words.ts';

export const harbourWords: typeof english = {
  title: '港口',
  about: '把箱子推到位',
  names: {
    firstCargo: '第一箱货',
    astern: '绕到后面',
    bollard: '系缆桩',
    stowIt: '先收好',
    twoPiers: '两座栈桥',
    gangway: '跳板',
    tightHold: '货舱',
    roundTrip: '往返',
    manifest: '货单',
    lastAboard: '最后一箱',
  },
};
