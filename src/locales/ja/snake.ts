import type { clockWords as clockEnglish } from '../../games/snake/play/clock/words.ts';
import type { levelWords as levelEnglish } from '../../games/snake/play/levels/words.ts';
import type {
  cardWords as cardEnglish,
  controlWords as controlEnglish,
} from '../../games/snake/play/words.ts';
import type { runWords as runEnglish } from '../../games/snake/storage/words.ts';
import { number } from '../../shell/i18n/format.ts';
import { ranInto } from './grammar.ts';

export const cardWords: typeof cardEnglish = {
  pausedHint: '方向を入力すると再開',
  won: 'クリア！',
  lastScore: (score) => `前回のスコア：${number(score)}`,
  assisted: 'CPUが操作したので、記録には残りません。',
  rewound: '巻き戻したプレイは練習になり、記録には残りません。',
  autopilot: '自動操縦',
  demo: 'デモ',
  takeOver: '自分で操作',
  watch: 'リプレイ',
  rewind: '巻き戻す',
  restart: '最初から',
  tryNext: '次のおすすめ',
  modifiers: 'アレンジ',
  crashes: {
    edge: ranInto('盤の端'),
    wall: ranInto('壁'),
    self: ranInto('自分の体'),
    rival: ranInto('ほかのヘビ'),
  },
  ends: { goal: '目標を達成した。', won: '盤面を埋めつくした。' },
};

export const runWords: typeof runEnglish = {
  shareText: (played, score, isMine) =>
    isMine
      ? `切り絵ヘビ（${played}）で${number(score)}点とったよ。リプレイを見て、ゴーストと勝負しよう！`
      : `切り絵ヘビ（${played}）の${number(score)}点のプレイ。リプレイを見て、ゴーストと勝負しよう！`,
  shareWin: (played, time, isMine) =>
    isMine
      ? `切り絵ヘビ（${played}）を${time}でクリアしたよ。リプレイを見て、ゴーストと勝負しよう！`
      : `切り絵ヘビ（${played}）を${time}でクリアしたプレイ。リプレイを見て、ゴーストと勝負しよう！`,
  time: 'タイム',
  timeOf: (time) => `タイム ${time}`,
  wonIn: (time) => `${time}でクリア`,
  marks: { assisted: 'CPU', rewound: '巻き戻しあり' },
  steps: (steps) => `${number(steps)}歩`,
  speed: '速さ',
  times: (speed) => `${speed}×`,
  race: 'レース',
  raceIt: 'レースする',
  gone: 'そのプレイは、もうこの端末に残っていません。',
  earned: (name) => `実績解除：${name}`,
  tooManySteps: (steps) => `このプレイは長すぎます。リンクにできるのは${number(steps)}歩までです。`,
};

export const controlWords: typeof controlEnglish = {
  controls: '操作方法',
  layouts: {
    centre: '十字キー',
    left: '左に十字キー',
    right: '右に十字キー',
    twoButtons: '2ボタン',
    swipe: 'スワイプのみ',
  },
  runClock: 'タイム表示',
  aboutClock:
    'タイムを100分の1秒まで表示し、エサ10個ごとにベストとの差を出します。Rキーですぐにやり直せます。',
  swipeDistance: 'スワイプの距離',
  pixels: (pixels) => `${pixels}px`,
  keys: { KeyW: '上', KeyA: '左', KeyS: '下', KeyD: '右', KeyP: 'ポーズ' },
};

export const levelWords: typeof levelEnglish = {
  goal: (foods) => `エサを${number(foods)}個食べよう`,
  progress: (eaten, goal) => `${number(eaten)} / ${number(goal)}`,
  stars: (stars) => `星 ${stars}/3`,
  shareWin: (name, steps, stars) =>
    `切り絵ヘビのステージ「${name}」を${number(steps)}歩でクリア。星は${stars}/3。この記録、超えられる？`,
  shareTry: (name) => `切り絵ヘビのステージ「${name}」、クリアできる？`,
  took: (steps) => `${number(steps)}歩`,
  steps: '歩数',
  targets: (three, two) => `${number(three)}歩以内で星3つ、${number(two)}歩以内で星2つ`,
  inReach: (stars) => `今なら星${stars}つ`,
  toTheGate: '門へ向かおう！',
};

export const clockWords: typeof clockEnglish = {
  ahead: (foods, seconds) => `${number(foods)}個：${seconds}秒リード`,
  behind: (foods, seconds) => `${number(foods)}個：${seconds}秒遅れ`,
  level: (foods) => `${number(foods)}個：同タイム`,
  reached: (foods, time) => `${number(foods)}個：${time}`,
};
