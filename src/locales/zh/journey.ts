import type { endingWords as endingEnglish } from '../../games/snake/journey/ending/words.ts';
import type { journeyWords as journeyEnglish } from '../../games/snake/journey/words.ts';

export const journeyWords: typeof journeyEnglish = {
  title: '旅程',
  about: '从河畔到天宫',
  upNext: (level) => `下一关：${level}`,
  chapter: (chapter) => `第 ${chapter} 章`,
  chapters: {
    river: '荷花河',
    bamboo: '翠竹林',
    town: '灯笼镇',
    caves: '回声洞',
    peaks: '云中峰',
    sky: '天宫',
  },
  level: (level, name) => `${level}. ${name}`,
  won: (won, levels) => `已通过 ${won} / ${levels} 关`,
  locked: '未解锁',
  stars: (earned, most) => `${earned} / ${most} 颗星`,
  play: (level) => `玩第 ${level} 关`,
  finished: '所有关卡都已三星通关。',
  next: '下一关',
  map: '地图',
  seeEnding: '看结局',
  rewoundWin: { level: '倒带后的胜利不得星，但下一关已解锁。', ending: '倒带后的胜利不得星，但结局已解锁。' },
  price: (stars) => `${stars} 颗星`,
  priceOfEnd: (level) => `第 ${level} 关`,
  starsToGo: (stars) => `再得 ${stars} 颗星即可获得`,
  atTheEnd: '通关奖励',
  newReward: { pattern: '新的蛇！', fruit: '新的果子！' },
  wear: { pattern: '换上', fruit: '换上' },
  worn: '使用中',
  endingLocked: (last) => `结局尚未解锁。请先通过第 ${last} 关。`,
  noSuchLevel: (asked, last) => `旅程只有第 1 到 ${last} 关，没有“${asked}”这一关。`,
  stillLocked: (level) => `第 ${level} 关尚未解锁。请先通过第 ${level - 1} 关。`,
};

export const endingWords: typeof endingEnglish = {
  title: '旅程终点',
  picture: '一条青龙绕着明月和火珠，飞在河流、小镇和雪峰之上。',
  headline: '终成飞龙',
  story: '出发时，你只是荷花河上的一片红纸。今夜，六位对手抬头仰望，整片天空都是你的。',
  stars: '星星',
  looks: '外观',
  share: (part, whole) => `${part}/${whole}`,
  starsLeft: (stars) => `还有 ${stars} 颗星等你来拿`,
};
