import type { journeyWords as journeyEnglish } from '../../games/snake/journey/words.ts';

export const journeyWords: typeof journeyEnglish = {
  title: '旅程',
  about: '从河畔到云峰',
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
  noSuchLevel: (asked, last) => `旅程只有第 1 到 ${last} 关，没有“${asked}”这一关。`,
  stillLocked: (level) => `第 ${level} 关尚未解锁。请先通过第 ${level - 1} 关。`,
};
