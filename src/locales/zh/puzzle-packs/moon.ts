import type { moonWords as english } from '../../../games/snake/puzzles/packs/moon/words.ts';

export const moonWords: typeof english = {
  title: '月宫',
  about: '传送与掉头',
  names: {
    moonGate: '月洞门',
    aboutTurn: '回头是岸',
    windward: '顺风',
    rabbitEars: '兔耳',
    doubleTake: '回眸',
    toehold: '一线牵',
    moonInTheWell: '井中捞月',
    farSide: '月之背面',
    bothEnds: '首尾相应',
    roundTrip: '奔月归来',
  },
};
