import type { dailyWords as dailyEnglish } from '../../games/snake/daily/words.ts';
import { number, quoted, written } from '../../shell/i18n/format.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });

export const dailyWords: typeof dailyEnglish = {
  title: '每日',
  about: '每天一个新棋盘',
  tags: {
    fresh: '新',
    atStake: (streak) => `连续 ${number(streak)} 天`,
    best: (score) => `最高 ${number(score)}`,
  },
  fullDate,
  dayAndMonth: written({ weekday: 'long', day: 'numeric', month: 'long' }),
  month: written({ month: 'long', year: 'numeric' }),
  weekdays: ['一', '二', '三', '四', '五', '六', '日'],
  maze: (name) => ({ name: '迷宫', about: `在${name}中找到出路。` }),
  intro: (date, variations) => `${written({ day: 'numeric', month: 'short' })(date)}：${variations}`,
  streak: '连续',
  longest: '最长',
  played: '已玩',
  calendar: '日历',
  playToday: '玩今天的',
  todays: '今日挑战',
  playDay: '玩这一天',
  watchBest: '看最佳一局',
  earlier: '上个月',
  later: '下个月',
  outcome: (score, onTheDay) => `最高 ${number(score)}，${onTheDay ? '当天完成' : '事后补玩'}`,
  unplayed: '未玩',
  dayLabel: (date, state) => `${fullDate(date)}。${state}`,
  key: { onTheDay: '当天完成', later: '事后补玩' },
  pastDay: '补玩会保留得分，但不计入连续天数。',
  shareText: (date, variations, score, streak) =>
    `纸蛇每日挑战，${fullDate(date)}（${variations}）：我得了 ${number(score)} 分。${streak > 0 ? `已连续 ${number(streak)} 天。` : ''}`,
  notADate: (text) => `${quoted(text)}不是日期。请按年、月、日书写，如 2027-01-04。`,
  noSuchDate: (text) => `没有 ${text} 这一天。`,
  future: (date, today) => `${fullDate(date)}还没到。此设备上的今天是${fullDate(today)}。`,
  noBest: (date) => `此设备上没有${fullDate(date)}的对局。`,
};
