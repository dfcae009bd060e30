import type { dailyWords as dailyEnglish } from '../../games/snake/daily/words.ts';
import { number, quoted, written } from '../../shell/i18n/format.ts';
import { fullDate } from './grammar.ts';

export const dailyWords: typeof dailyEnglish = {
  title: 'デイリー',
  about: '毎日あたらしい盤面',
  tags: {
    fresh: '新着',
    atStake: (streak) => `${number(streak)}日連続`,
    best: (score) => `ベスト ${number(score)}`,
  },
  fullDate,
  dayAndMonth: written({ weekday: 'short', day: 'numeric', month: 'long' }),
  month: written({ month: 'long', year: 'numeric' }),
  weekdays: ['月', '火', '水', '木', '金', '土', '日'],
  maze: (name) => ({ name: '迷路', about: `${name}の迷路をぬって進もう。` }),
  intro: (date, variations) => `${written({ day: 'numeric', month: 'short' })(date)}：${variations}`,
  streak: '連続日数',
  longest: '最長',
  played: 'プレイ日数',
  calendar: 'カレンダー',
  playToday: '今日の盤面へ',
  todays: '今日のデイリー',
  playDay: 'この日を遊ぶ',
  watchBest: 'ベストを見る',
  earlier: '前の月',
  later: '次の月',
  outcome: (score, onTheDay) => `ベスト${number(score)}点（${onTheDay ? '当日' : '後日'}プレイ）`,
  unplayed: '未プレイ',
  dayLabel: (date, state) => `${fullDate(date)}。${state}`,
  key: { onTheDay: '当日プレイ', later: '後日プレイ' },
  pastDay: '過去の日もスコアは残りますが、連続日数には入りません。',
  shareText: (date, variations, score, streak) =>
    `切り絵ヘビ ${fullDate(date)}のデイリー（${variations}）で${number(score)}点！` +
    (streak > 0 ? `${number(streak)}日連続でプレイ中。` : ''),
  notADate: (text) => `${quoted(text)}は日付ではありません。2027-01-04のように年・月・日を書いてください。`,
  noSuchDate: (text) => `${text}という日付はありません。`,
  future: (date, today) =>
    `${fullDate(date)}の盤面はまだ遊べません。この端末では、今日は${fullDate(today)}です。`,
  noBest: (date) => `${fullDate(date)}のプレイは、この端末に残っていません。`,
};
