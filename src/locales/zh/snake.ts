import type { clockWords as clockEnglish } from '../../games/snake/play/clock/words.ts';
import type { levelWords as levelEnglish } from '../../games/snake/play/levels/words.ts';
import type {
  cardWords as cardEnglish,
  controlWords as controlEnglish,
} from '../../games/snake/play/words.ts';
import type { runWords as runEnglish } from '../../games/snake/storage/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const cardWords: typeof cardEnglish = {
  pausedHint: '转向即可继续',
  won: '你赢了！',
  lastScore: (score) => `上局得分：${number(score)}`,
  assisted: '本局有机器人操作，不计入纪录。',
  rewound: '倒带过的对局是练习，不计入纪录。',
  autopilot: '自动驾驶',
  demo: '演示',
  takeOver: '我来操作',
  watch: '看回放',
  rewind: '倒带',
  restart: '重新开始',
  tryNext: '接着试试',
  modifiers: '更多玩法',
  crashes: {
    edge: (who = '你') => `${who}撞到了边缘。`,
    wall: (who = '你') => `${who}撞到了墙。`,
    self: (who = '你') => `${who}撞到了自己。`,
    rival: (who = '你') => `${who}撞到了另一条蛇。`,
  },
  ends: {
    goal: '你达成了目标。',
    won: '你填满了整个棋盘。',
  },
};

export const runWords: typeof runEnglish = {
  shareText: (played, score, isMine) =>
    isMine
      ? `我在纸蛇（${played}）里得了 ${number(score)} 分。来看回放，再挑战我的幻影吧。`
      : `这一局纸蛇（${played}）得了 ${number(score)} 分。来看回放，再挑战它的幻影吧。`,
  shareWin: (played, time, isMine) =>
    isMine
      ? `我在纸蛇（${played}）里用时 ${time} 获胜。来看回放，再挑战我的幻影吧。`
      : `这一局纸蛇（${played}）用时 ${time} 获胜。来看回放，再挑战它的幻影吧。`,
  time: '用时',
  timeOf: (time) => `用时 ${time}`,
  wonIn: (time) => `用时 ${time} 获胜`,
  marks: { assisted: '机器人', rewound: '已倒带' },
  steps: (steps) => `${number(steps)} 步`,
  speed: '速度',
  times: (speed) => `${speed}×`,
  race: '竞速',
  raceIt: '挑战这局',
  gone: '此设备上已没有这局的记录。',
  earned: (name) => `成就：${name}`,
  tooManySteps: (steps) => `这局太长：链接最多容纳 ${number(steps)} 步。`,
};

export const controlWords: typeof controlEnglish = {
  controls: '操作',
  layouts: { centre: '方向键', left: '方向键靠左', right: '方向键靠右', twoButtons: '双键', swipe: '仅滑动' },
  runClock: '跑表',
  aboutClock: '精确到百分之一秒，每十个果子与你的最佳一局比较一次。按 R 立即重来。',
  swipeDistance: '滑动距离',
  pixels: (pixels) => `${pixels} 像素`,
  keys: { KeyW: '上', KeyA: '左', KeyS: '下', KeyD: '右', KeyP: '暂停' },
};

export const levelWords: typeof levelEnglish = {
  goal: (foods) => `吃到 ${number(foods)} 个果子`,
  progress: (eaten, goal) => `${number(eaten)} / ${number(goal)}`,
  stars: (stars) => `${stars} 颗星，共 3 颗`,
  shareWin: (name, steps, stars) =>
    `我用 ${number(steps)} 步通过了纸蛇关卡“${name}”，得到 ${stars} 颗星。你能超过我吗？`,
  shareTry: (name) => `你能通过纸蛇关卡“${name}”吗？`,
  took: (steps) => `${number(steps)} 步`,
  steps: '步数',
  targets: (three, two) => `${number(three)} 步内得三星，${number(two)} 步内得两星`,
  inReach: (stars) => `还能得到 ${stars} 颗星`,
  toTheGate: '去出口！',
};

export const clockWords: typeof clockEnglish = {
  ahead: (foods, seconds) => `${number(foods)} 个果子：领先 ${seconds} 秒`,
  behind: (foods, seconds) => `${number(foods)} 个果子：落后 ${seconds} 秒`,
  level: (foods) => `${number(foods)} 个果子：持平`,
  reached: (foods, time) => `${number(foods)} 个果子：${time}`,
};
