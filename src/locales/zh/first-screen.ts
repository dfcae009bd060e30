import type { snakeWords as snakeEnglish } from '../../games/snake/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { words as english } from '../../shell/words.ts';

export const words: typeof english = {
  name: '纸蛇',
  number,
  back: '返回',
  hud: { score: '得分', best: '最高', menu: '菜单', pause: '暂停', sound: '点按开启声音' },
  loadFailure: '纸蛇有一部分没能加载。请检查网络。',
  notices: {
    readyOffline: '已可离线游玩',
    cannotSave: '此浏览器无法保存，离开后分数会消失。',
    noThanks: '不用了',
  },
  badLink: {
    noSuchScreen: (name) => `此链接指向名为${quoted(name)}的页面，但没有这个页面。`,
    notOneOf: (option, text, names) =>
      `链接中的 ${option} 不能是${quoted(text)}。可选：${names.join('、')}。`,
    outOfRange: (option, text, min, max) =>
      `链接中的 ${option} 必须是 ${number(min)} 到 ${number(max)} 的整数，而不是${quoted(text)}。`,
    twice: (name) => `链接为 ${name} 给出了两个不同的值。`,
  },
};

export const snakeWords: typeof snakeEnglish = {
  description: '手机上的剪纸贪吃蛇。离线可玩，没有账号、广告和追踪。',
  needsScript: '纸蛇需要 JavaScript 才能运行。',
  board: '贪吃蛇棋盘',
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  turnLeft: '左转',
  turnRight: '右转',
  practice: '练习',
  gameOver: '游戏结束',
  turnPhone: '把手机横过来，棋盘更大',
  touchHint: '在任意位置滑动即可开始',
  keyHint: '按方向键开始',
  badSize: (text, min, max) =>
    `链接中的 size 必须在 ${min}x${min} 到 ${max}x${max} 之间，写法如 16x18，而不是${quoted(text)}。`,
  clash: (a, b) => `玩法 ${a} 和 ${b} 不能同时使用。`,
  playOn: '玩贪吃蛇',
};
