import type * as duel from '../../games/snake/duel/words.ts';
import type * as levels from '../../games/snake/play/levels/words.ts';
import type * as cards from '../../games/snake/play/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type * as links from '../../shell/links/words.ts';
import type * as first from '../../shell/words.ts';

export const words: typeof first.words = {
  name: '纸蛇',
  description: '手机上的剪纸贪吃蛇。离线可玩，没有账号、广告和追踪。',
  needsScript: '纸蛇需要 JavaScript 才能运行。',
  number,
  back: '返回',
  hud: {
    score: '得分',
    best: '最高',
    board: '贪吃蛇棋盘',
    menu: '菜单',
    pause: '暂停',
    sound: '点按开启声音',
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
  },
  notices: {
    readyOffline: '已可离线游玩',
    cannotSave: '此浏览器无法保存，离开后分数会消失。',
    hidePad: '你习惯滑动操作。要隐藏方向键吗？',
    hideIt: '隐藏',
    noThanks: '不用了',
  },
  problem: { title: '无法打开', playOn: '玩贪吃蛇', unexpected: (detail) => `打开时出了问题。（${detail}）` },
  badLink: {
    noSuchScreen: (name) => `此链接指向名为${quoted(name)}的页面，但没有这个页面。`,
    notOneOf: (option, text, names) =>
      `链接中的 ${option} 不能是${quoted(text)}。可选：${names.join('、')}。`,
    outOfRange: (option, text, min, max) =>
      `链接中的 ${option} 必须是 ${number(min)} 到 ${number(max)} 的整数，而不是${quoted(text)}。`,
    size: (text, min, max) =>
      `链接中的 size 必须在 ${min}x${min} 到 ${max}x${max} 之间，写法如 16x18，而不是${quoted(text)}。`,
    clash: (a, b) => `玩法 ${a} 和 ${b} 不能同时使用。`,
    twice: (name) => `链接为 ${name} 给出了两个不同的值。`,
  },
};

export const linkWords: typeof links.linkWords = {
  misspelt: (name, meant) => `链接没有${quoted(name)}这个选项。是不是${quoted(meant)}？`,
  elsewhere: (name, screen) => `${quoted(name)}是 #/${screen} 的选项，不能用在此链接中。`,
  notAnOption: (text, names) =>
    `链接中的${quoted(text)}不是选项。请写成“名称=值”，名称可选：${names.join('、')}。`,
};

export const cardWords: typeof cards.cardWords = {
  paused: '已暂停',
  pausedHint: '转向即可继续',
  resume: '继续',
  won: '你赢了！',
  spoken: (title, cause, score) => `${title}。${cause}得分 ${number(score)}。`,
  newBest: '新纪录！',
  playAgain: '再玩一次',
  lastScore: (score) => `上局得分：${number(score)}`,
  assisted: '本局有机器人操作，不计入纪录。',
  rewound: '倒带过的对局是练习，不计入纪录。',
  autopilot: '自动驾驶',
  demo: '演示',
  takeOver: '我来操作',
  watch: '看回放',
  rewind: '倒带',
  share: '分享',
  ends: {
    edge: '你撞到了边缘。',
    wall: '你撞到了墙。',
    statue: '你撞到了石像。',
    chest: '宝箱还锁着。',
    crate: '箱子推不动了。',
    self: '你撞到了自己。',
    rival: '你撞到了另一条蛇。',
    hazard: '你撞上了陷阱。',
    goal: '你达成了目标。',
    won: '你填满了整个棋盘。',
  },
};

export const levelWords: typeof levels.levelWords = {
  goal: (foods) => `吃到 ${number(foods)} 个果子`,
  progress: (eaten, goal) => `${number(eaten)} / ${number(goal)}`,
  stars: (stars) => `${stars} 颗星，共 3 颗`,
  took: (steps, threeStarSteps) => `${number(steps)} 步 · ${number(threeStarSteps)} 步内得三星`,
};

export const duelWords: typeof duel.duelWords = {
  rules: '规则',
  games: {
    blockade: { name: '围堵', about: '走过的路不会消失。坚持到最后的一方赢下本回合。' },
    feast: { name: '抢食', about: '坚持到最后，或先吃到 15 个果子的一方赢下本回合。' },
  },
  seat: (seat) => `${seat + 1} 号蛇`,
  kinds: { none: '空位', human: '玩家', easy: '简单', medium: '中等', hard: '困难' },
  you: '你',
  player: (count) => `玩家 ${count}`,
  bot: (level) => `${level}机器人`,
  controls:
    '两位玩家各握手机一端，在自己那一半屏幕上滑动。用键盘时，依次使用 WASD、方向键、IJKL 和数字小键盘。也支持手柄。',
  firstTo: '先赢',
  tally: (counts) => counts.map(number).join('∶'),
  foods: (tally) => `果子 ${tally}`,
  endsIn: (foods, seconds) => `${foods} · ${seconds} 秒后结束`,
  takesRound: (name) => `本回合胜者：${name}`,
  drawn: '本回合打平',
  timeUp: '太久没人吃到果子，按果子数定胜负。',
  drawnMatch: '比赛打平',
  wins: (name) => `冠军：${name}`,
  seatCount: (min, max) => `链接中的 seats 必须列出 ${min} 到 ${max} 条蛇，例如 human,hard。`,
};
