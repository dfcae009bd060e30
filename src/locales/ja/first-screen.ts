import type { snakeWords as snakeEnglish } from '../../games/snake/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { words as english } from '../../shell/words.ts';

export const words: typeof english = {
  name: '切り絵ヘビ',
  number,
  back: 'もどる',
  hud: { score: 'スコア', best: 'ベスト', menu: 'メニュー', pause: 'ポーズ', sound: 'タップで音を出す' },
  loadFailure: 'ゲームの一部を読み込めませんでした。通信状況を確認してください。',
  notices: {
    readyOffline: 'オフラインでも遊べます',
    cannotSave: 'このブラウザでは保存できません。閉じるとスコアは消えます。',
    noThanks: '今はしない',
  },
  badLink: {
    noSuchScreen: (name) => `リンク先の${quoted(name)}という画面はありません。`,
    notOneOf: (option, text, names) =>
      `リンクの${option}に${quoted(text)}は使えません。使える値：${names.join('、')}`,
    outOfRange: (option, text, min, max) =>
      `リンクの${option}に${quoted(text)}は使えません。${number(min)}〜${number(max)}の整数にしてください。`,
    twice: (name) => `リンクの${name}に、異なる値が2つあります。`,
  },
};

export const snakeWords: typeof snakeEnglish = {
  description: 'スマホで遊ぶ、切り絵のヘビゲーム。オフライン対応。登録も広告も追跡もありません。',
  needsScript: '遊ぶにはJavaScriptが必要です。',
  board: 'ヘビの盤面',
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  turnLeft: '左に曲がる',
  turnRight: '右に曲がる',
  practice: '練習',
  gameOver: 'ゲームオーバー',
  turnPhone: 'スマホの向きを変えると盤面が大きくなります',
  touchHint: 'スワイプでスタート',
  keyHint: '矢印キーでスタート',
  badSize: (text, min, max) =>
    `リンクのsizeに${quoted(text)}は使えません。${min}x${min}〜${max}x${max}の範囲で、16x18のように書いてください。`,
  clash: (a, b) => `アレンジの${a}と${b}は同時に使えません。`,
  playOn: 'ヘビで遊ぶ',
};
