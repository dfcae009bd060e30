import type { duelWords as duelEnglish } from '../../games/snake/duel/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const duelWords: typeof duelEnglish = {
  title: '対戦',
  about: '友だちやCPUと',
  records: {
    none: '対戦を終えると、ここに残ります。',
    won: (won, played) => `${number(played)}戦${number(won)}勝`,
    againstBots: (won, played) => `CPUとの対戦成績は${number(played)}戦${number(won)}勝です。`,
  },
  rules: 'ルール',
  games: {
    blockade: { name: 'とおせんぼ', about: '通ったあとは消えません。最後まで残れば勝ち。' },
    feast: { name: '大食い', about: '最後まで残るか、先にエサを15個食べれば勝ち。' },
  },
  seat: (seat) => `ヘビ${seat + 1}`,
  kinds: { none: 'なし', human: '人間', easy: 'よわい', medium: 'ふつう', hard: 'つよい' },
  you: 'あなた',
  player: (place) => `${place}P`,
  bot: (level) => `CPU（${level}）`,
  controls:
    '2人でスマホの両端を持ち、自分のヘビと同じ色の側をスワイプします。キーボードではWASD、矢印キー、IJKL、テンキーを使います。ゲームパッドにも対応しています。',
  firstTo: '先取',
  tally: (counts) => counts.map(number).join('–'),
  foods: (tally) => `エサ ${tally}`,
  endsIn: (foods, seconds) => `${foods} · 残り${seconds}秒`,
  skip: 'スキップ',
  botsFailed: 'CPUを読み込めなかったため、よけることしかできません。再読み込みしてください。',
  takesRound: (name) => `${name}が1本！`,
  drawn: '引き分け',
  timeUp: 'だれも食べないので、エサの数で判定しました。',
  drawnMatch: '勝負は引き分け',
  wins: (name) => `${name}の勝ち`,
  refused: {
    maze: (name, others) =>
      `迷路${name}は上下左右が対称でないため、3〜4匹では不公平になります。使える迷路：${others.join('、')}`,
    modifier: (name, cause) => `この対戦ではアレンジ${name}を使えません。${cause}。`,
    causes: {
      noFood: 'エサのある「大食い」でしか使えないためです',
      solo: '1人用のアレンジだからです',
      endless: 'だれも負けなくなるためです',
      points: '得点では勝敗が決まらないためです',
      chore: '苦労したヘビとは別のヘビがエサをとれてしまうためです',
      blinds: '人間だけが見えなくなり、CPUには効かないためです',
      unplayed: 'CPUが対応していないためです',
    },
  },
  moreWithFood: 'アレンジの多くはエサを使うため、「大食い」ならもっと選べます。',
  steps: '歩数',
  playThis: 'この対戦を遊ぶ',
  sharedRound: (game, outcome) => `切り絵ヘビの対戦「${game}」の一戦。${outcome}`,
  seatCount: (min, max) => `リンクのseatsには、human,hardのように${min}〜${max}匹を指定してください。`,
};
