import type { puzzleWords as english } from '../../games/snake/puzzles/words.ts';
import { number, quoted, written } from '../../shell/i18n/format.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });

export const puzzleWords: typeof english = {
  title: '谜题',
  about: '不计时，慢慢想',
  one: '谜题',
  all: '全部谜题',
  numbered: (place, name) => `${place}. ${name}`,
  ofDay: (date) => `${fullDate(date)}的谜题`,
  practice: '练习',
  moves: '步数',
  par: '最少步数',
  streak: '连续',
  movesOfPar: (made, par) => `已走 ${number(made)} 步，最少 ${number(par)} 步`,
  undo: '撤销',
  redo: '重做',
  hint: '提示',
  next: '下一题',
  earnsNoSeal: '练习不得印章。',
  rules: {
    wrap: '边缘相通。',
    mirror: '分身与你对称。',
    tally: '按顺序吃。',
    portal: '带环的果子是传送门。',
    flip: '每吃一次，头尾互换。',
    keys: '钥匙能开对应的宝箱。',
    crates: '箱子可以推。',
    shield: '每个护盾挡住一面。',
    arrows: '箭头会让你转向。',
    bridges: '廊桥让你笔直穿过。',
    gravity: '没有支撑就会下落。',
  },
  hints: {
    move: { up: '提示：向上走。', right: '提示：向右走。', down: '提示：向下走。', left: '提示：向左走。' },
    lost: (undos) => `从这里已经无解。请撤销 ${number(undos)} 步。`,
    searching: (states) => (states > 0 ? `正在搜索……已查 ${number(states)} 个局面。` : '正在搜索……'),
    tooLarge: '从这里算起局面太多。请撤销几步再问。',
    noGold: '这道题今天拿不到金印了。',
  },
  searchFailed: '求解器没能载入。请联网后再试。',
  solved: {
    plain: '解开了！',
    gold: '金印！',
    inPar: '正好是最少步数，没有更短的解法。',
    overPar: (over) => `比最少步数多 ${number(over)} 步。`,
    hinted: '步数最少，但用了提示。改天再来拿金印。',
  },
  list: {
    today: '今日',
    todays: '今日谜题',
    calendar: '日历',
    weekdays: ['一', '二', '三', '四', '五', '六', '日'],
    streak: (days) => `连续 ${number(days)} 天`,
    seals: (held, all) => `印章 ${held} / ${all}`,
    gold: (golds) => `金印 ${golds} 枚`,
    states: { gold: '金印', solved: '已解开', unfinished: '未完成', unsolved: '未解开' },
    upNext: (title) => `下一题：${title}`,
    opensWith: (needed, held, pack) =>
      `在“${pack}”获得 ${needed} 枚印章即可开启。${held ? `已有 ${held} 枚。` : ''}`,
  },
  milestones: {
    opened: (pack) => `新的一卷：${pack}`,
    visit: '去看看',
    later: '稍后',
    lastSeal: '八十题全解！',
    whatIsLeft: (notGold) =>
      `从花园到云端，你解开了每一道谜题，${notGold ? `还有 ${notGold} 道可以换成金印` : '而且全是最少步数'}。每天还有一道新题。`,
  },
  records: { seals: '印章', dailies: '每日谜题', longest: '最长连续' },
  calendar: {
    title: '每日谜题',
    playToday: '解今天的谜题',
    playDay: '解这天的谜题',
    key: '谜题已解',
    done: '已解',
    outcome: (isGold, onTheDay) => `谜题${onTheDay ? '当天' : '事后'}解开${isGold ? '，获得金印' : ''}`,
  },
  shareText: ({ title, moves, par, isGold, isHinted, streak }) =>
    `Papercoil ${title}：${isGold ? '🟡' : '🟥'} ${isHinted ? '借助提示，' : ''}${number(moves)} 步解开（最少 ${number(par)} 步）。` +
    (streak ? `已连续 ${number(streak)} 天。` : ''),
  badLink: {
    noSuchPuzzle: (name, last) =>
      `没有${quoted(name)}这道谜题。请写 1 到 ${last} 的数字，或 2027-01-04 这样的日期。`,
    notADate: (text) => `没有${quoted(text)}这个日期。请按年月日书写，如 2027-01-04。`,
    tooEarly: (first) => `每日谜题从${fullDate(first)}开始。`,
    future: (date, today) => `${fullDate(date)}的谜题还没到。这台设备上的今天是${fullDate(today)}。`,
    notAPuzzle: '这个链接里没有谜题。',
    size: (width, height, { min, max }) =>
      `这道谜题是 ${width}×${height}。谜题的棋盘须在 ${min}×${min} 到 ${max}×${max} 之间。`,
    items: (amount, most) => `这道谜题有 ${number(amount)} 件物品，最多只能有 ${most} 件。`,
    unsolvable: '这道谜题无解。',
    tooLarge: (most) => `这道谜题太大，无法检验：局面超过 ${number(most)} 个。`,
  },
};
