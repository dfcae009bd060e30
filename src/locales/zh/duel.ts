import type { duelWords as duelEnglish } from '../../games/snake/duel/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const duelWords: typeof duelEnglish = {
  about: '挑战朋友或机器人',
  records: {
    none: '完成一场对战后，它就会出现在这里。',
    won: (won, played) => `${number(played)} 场 ${number(won)} 胜`,
    againstBots: (won, played) => `你与机器人对战 ${number(played)} 场，赢了 ${number(won)} 场。`,
  },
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
    '两位玩家各握手机一端，在与自己的蛇同色的那一半屏幕上滑动。用键盘时，依次使用 WASD、方向键、IJKL 和数字小键盘。也支持手柄。',
  firstTo: '先赢',
  tally: (counts) => counts.map(number).join('∶'),
  foods: (tally) => `果子 ${tally}`,
  endsIn: (foods, seconds) => `${foods} · ${seconds} 秒后结束`,
  skip: '跳过本回合',
  botsFailed: '机器人没能加载，只会简单躲避。请重新加载再试。',
  takesRound: (name) => `本回合胜者：${name}`,
  drawn: '本回合打平',
  timeUp: '太久没人吃到果子，按果子数定胜负。',
  drawnMatch: '比赛打平',
  wins: (name) => `冠军：${name}`,
  refused: {
    maze: (name, others) =>
      `迷宫 ${name} 不是上下、左右都对称，三四条蛇对战时不公平。可选：${others.join('、')}。`,
    modifier: (name, cause) => `这场对战不能使用 ${name}：${cause}。`,
    causes: {
      noFood: '它需要果子，而只有抢食才有果子',
      solo: '它是为单人设计的',
      endless: '那样谁也不会输',
      points: '得分不决定回合胜负',
      chore: '那样一条蛇出力，果子却归另一条',
      blinds: '它只挡得住人的视线，挡不住机器人',
      unplayed: '机器人不会玩它',
    },
  },
  moreWithFood: '多数玩法需要果子，选抢食就能用上更多。',
  steps: '步数',
  playThis: '玩这场对战',
  sharedRound: (game, outcome) => `来看一回合${game}。${outcome}`,
  seatCount: (min, max) => `链接中的 seats 必须列出 ${min} 到 ${max} 条蛇，例如 human,hard。`,
  title: '对战',
};
