import type { moonWords as english } from '../../../games/snake/puzzles/packs/moon/words.ts';

export const moonWords: typeof english = {
  title: '月',
  about: 'ワープと反転',
  names: {
    moonGate: '月の門',
    aboutTurn: 'しっぽが先',
    windward: '風上',
    rabbitEars: 'うさぎの耳',
    doubleTake: '二度見',
    toehold: '足がかり',
    moonInTheWell: '井の中の月',
    farSide: '月の裏側',
    bothEnds: '首尾よく',
    roundTrip: '帰りの切符',
  },
};
