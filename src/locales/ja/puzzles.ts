import type { puzzleWords as english } from '../../games/snake/puzzles/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import { fullDate } from './grammar.ts';

export const puzzleWords: typeof english = {
  title: 'パズル',
  about: 'じっくり考えよう',
  one: 'パズル',
  all: 'パズル一覧',
  numbered: (place, name) => `${place}. ${name}`,
  ofDay: (date) => `${fullDate(date)}のパズル`,
  practice: '練習',
  moves: '手数',
  par: '最短',
  streak: '連続日数',
  movesOfPar: (made, par) => `${number(made)}手（最短${number(par)}手）`,
  undo: '戻す',
  redo: '進む',
  hint: 'ヒント',
  next: '次へ',
  earnsNoSeal: '練習ではハンコをもらえません。',
  rules: {
    wrap: '端と端はつながっている。',
    mirror: '分身は鏡写しに動く。',
    tally: '番号順に食べる。',
    portal: '輪のあるエサはワープ。',
    flip: '食べると頭としっぽが逆に。',
    keys: 'カギで対の宝箱が開く。',
    crates: '木箱は押せる。',
    shield: '盾の側からは入れない。',
    arrows: '矢印をふむと曲がる。',
    bridges: '橋はまっすぐ渡る。',
    gravity: '支えがないと落ちる。',
  },
  hints: {
    move: { up: 'ヒント：上へ。', right: 'ヒント：右へ。', down: 'ヒント：下へ。', left: 'ヒント：左へ。' },
    lost: (undos) => `ここからは解けません。${number(undos)}手戻そう。`,
    searching: (states) => (states > 0 ? `考え中…（${number(states)}局面）` : '考え中…'),
    tooLarge: 'ここからは読み切れません。手を戻して、もう一度どうぞ。',
    noGold: '今日は金のハンコなし。',
  },
  searchFailed: '解答機能を読み込めませんでした。オンラインでやり直してください。',
  solved: {
    plain: 'クリア！',
    gold: '金のハンコ！',
    inPar: '最短手数です。お見事！',
    overPar: (over) => `最短まで、あと${number(over)}手。`,
    hinted: 'ヒントつきで最短。金はまた別の日に。',
  },
  list: {
    today: '今日',
    todays: '今日のパズル',
    calendar: 'カレンダー',
    weekdays: ['月', '火', '水', '木', '金', '土', '日'],
    streak: (days) => `${number(days)}日連続`,
    seals: (held, all) => `ハンコ ${held}/${all}`,
    gold: (golds) => `金 ${golds}`,
    states: { gold: '金のハンコ', solved: 'クリア済み', unfinished: '挑戦中', unsolved: '未クリア' },
    upNext: (title) => `次：${title}`,
    opensWith: (needed, held, pack) =>
      `「${pack}」のハンコ${needed}個で開きます。${held ? `今は${held}個。` : ''}`,
  },
  milestones: {
    opened: (pack) => `新パック「${pack}」`,
    visit: '見に行く',
    later: 'あとで',
    lastSeal: '全80問制覇！',
    whatIsLeft: (notGold) =>
      `庭から雲の上まで、${notGold ? `すべてのパズルを解きました。あと${notGold}問で金のハンコをねらえます` : 'すべてのパズルを最短で解きました'}。新しいパズルは毎日届きます。`,
  },
  records: { seals: 'ハンコ', dailies: '日替わり', longest: '最長連続' },
  calendar: {
    title: '日替わりパズル',
    playToday: '今日のパズルを解く',
    playDay: 'この日のパズルへ',
    key: 'パズルクリア',
    done: 'クリア済み',
    outcome: (isGold, onTheDay) =>
      `パズルは${onTheDay ? '当日' : '後日'}クリア${isGold ? '（金のハンコ）' : ''}`,
  },
  shareText: ({ title, moves, par, isGold, isHinted, streak }) =>
    `切り絵ヘビ「${title}」${isGold ? '🟡' : '🟥'} ${isHinted ? 'ヒントつき' : ''}${number(moves)}手でクリア（最短${number(par)}手）。` +
    (streak ? `${number(streak)}日連続！` : ''),
  badLink: {
    noSuchPuzzle: (name, last) =>
      `${quoted(name)}というパズルはありません。1〜${last}の番号か、2027-01-04のような日付を指定してください。`,
    notADate: (text) =>
      `${quoted(text)}という日付はありません。2027-01-04のように年・月・日を書いてください。`,
    tooEarly: (first) => `日替わりパズルは${fullDate(first)}の分からです。`,
    future: (date, today) =>
      `${fullDate(date)}のパズルはまだ遊べません。この端末では、今日は${fullDate(today)}です。`,
    notAPuzzle: 'このリンクにパズルは入っていません。',
    size: (width, height, { min, max }) =>
      `このパズルは${width}×${height}です。パズルの盤面は${min}×${min}〜${max}×${max}に限られます。`,
    items: (amount, most) =>
      `このパズルにはアイテムが${number(amount)}個あります。置けるのは${most}個までです。`,
    unsolvable: 'このパズルには答えがありません。',
    tooLarge: (most) => `このパズルは${number(most)}局面を超えるため、判定できません。`,
  },
};
