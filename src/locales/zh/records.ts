import type { achievementWords as achievementEnglish } from '../../games/snake/achievements/words.ts';
import type { recordWords as recordEnglish } from '../../games/snake/records/words.ts';
import { duration, number } from '../../shell/i18n/format.ts';

export const recordWords: typeof recordEnglish = {
  none: '完成一局后，它就会出现在这里。',
  runs: '局数',
  foods: '果子',
  wins: '胜利',
  time: '分钟',
  achievementRules: '倒带、机器人和悠闲玩法的对局不获得成就。',
  recent: '最近对局',
  chart: (scores) => `最近得分，从早到晚：${scores.map(number).join('、')}`,
  bests: '最佳',
  split: (foods, ms) => `${foods} 个用时 ${duration(ms)}`,
  achievements: (earned, all) => `成就：${earned} / ${all}`,
};

export const achievementWords: typeof achievementEnglish = {
  firstBite: { name: '第一口', about: '吃到一个果子。' },
  peckish: { name: '小有胃口', about: '一局吃到 25 个果子。' },
  hungry: { name: '胃口大开', about: '一局吃到 50 个果子。' },
  ravenous: { name: '狼吞虎咽', about: '一局吃到 100 个果子。' },
  halfMoon: { name: '半月', about: '占满中号或更大棋盘的一半。' },
  fullHouse: { name: '满堂', about: '填满一个棋盘。' },
  fullMoon: { name: '满月', about: '填满小号或更大的棋盘。' },
  swift: { name: '疾行', about: '以“飞快”或更高的速度吃到 25 个果子。' },
  blur: { name: '残影', about: '以最高速度吃到 25 个果子。' },
  sprinter: { name: '短跑健将', about: '每次只有一个果子时，一分钟内吃到 25 个。' },
  marathon: { name: '马拉松', about: '坚持十分钟，并吃到 50 个果子。' },
  fewCuts: { name: '寥寥几剪', about: '至少吃到 20 个果子，平均每五个转弯不到九次。' },
  oneWay: { name: '一条道', about: '整局只朝一侧转弯，吃到 10 个果子。' },
  fasting: { name: '辟谷', about: '一局走满 300 步，什么都不吃。' },
  twoHeaded: { name: '双头蛇', about: '在掉头玩法中吃到 30 个果子。' },
  medley: { name: '大杂烩', about: '同时使用三种或更多玩法，吃到 25 个果子。' },
  ghostHunter: { name: '捉影', about: '战胜至少吃了 10 个果子的幻影。' },
  regular: { name: '常客', about: '完成 100 局。' },
  orchard: { name: '果园', about: '累计吃到 1,000 个果子。' },
  harvest: { name: '丰收', about: '累计吃到 10,000 个果子。' },
  firstSeal: { name: '第一印', about: '解开一道谜题。' },
  fullPack: { name: '十全十美', about: '解开一卷里的所有谜题。' },
  goldsmith: { name: '金匠', about: '获得 25 枚金印。' },
  sevenDays: { name: '七日不辍', about: '连续七天解开每日谜题。' },
  allEighty: { name: '平步青云', about: '解开全部八十道谜题。' },
  journeysEnd: { name: '一飞冲天', about: '通过旅程的最后一关。' },
  everyStar: { name: '满天星', about: '旅程全部 36 关都得到三颗星。' },
};
