import { count, number, quoted, written } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });
const outcome = (score: number, onTheDay: boolean) =>
  `Best ${number(score)}, played ${onTheDay ? 'on the day' : 'later'}`;

export const dailyWords = translated('dailyWords', {
  title: 'Daily',
  about: 'A new board each day',
  tags: {
    fresh: 'New',
    atStake: (streak: number) => `Streak ${number(streak)}`,
    best: (score: number) => `Best ${number(score)}`,
  },
  fullDate,
  dayAndMonth: written({ weekday: 'long', day: 'numeric', month: 'long' }),
  month: written({ month: 'long', year: 'numeric' }),
  weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
  maze: (name: string) => ({ name: 'Maze', about: `Find your way round the ${name}.` }),
  intro: (date: string, variations: string) =>
    `${written({ day: 'numeric', month: 'short' })(date)}: ${variations}`,
  streak: 'Streak',
  longest: 'Longest',
  played: 'Played',
  calendar: 'Calendar',
  playToday: 'Play today',
  todays: 'Today’s daily',
  playDay: 'Play this day',
  watchBest: 'Watch best',
  earlier: 'Previous month',
  later: 'Next month',
  outcome,
  unplayed: 'Not played',
  dayLabel: (date: string, state: string) => `${fullDate(date)}. ${state}`,
  key: { onTheDay: 'Played on the day', later: 'Played later' },
  pastDay: 'A past day keeps its score, but adds nothing to your streak.',
  shareText: (date: string, variations: string, score: number, streak: number) =>
    `Papercoil daily, ${fullDate(date)} (${variations}): I scored ${number(score)}.` +
    (streak > 0 ? ` Streak: ${count(streak, { one: 'day', other: 'days' })}.` : ''),
  notADate: (text: string) =>
    `${quoted(text)} is not a date. Write the year, month and day, as in 2027-01-04.`,
  noSuchDate: (text: string) => `There is no such date as ${text}.`,
  future: (date: string, today: string) =>
    `The board for ${fullDate(date)} is in the future. Today is ${fullDate(today)} on this device.`,
  noBest: (date: string) => `No run of ${fullDate(date)} is kept on this device.`,
});
