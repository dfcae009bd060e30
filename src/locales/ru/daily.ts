import type { dailyWords as dailyEnglish } from '../../games/snake/daily/words.ts';
import { number, quoted, written } from '../../shell/i18n/format.ts';
import { dated, fullDate, nDays, nPoints } from './grammar.ts';

/** Russian writes weekdays and months in lower case, except to begin a line. */
const asHeading = (options: Intl.DateTimeFormatOptions) => (date: string) =>
  dated(options)(date).replace(/^./, (letter) => letter.toUpperCase());

export const dailyWords: typeof dailyEnglish = {
  title: 'Поле дня',
  about: 'Каждый день новое',
  tags: {
    fresh: 'Новое',
    atStake: (streak) => `Серия: ${number(streak)}`,
    best: (score) => `Рекорд: ${number(score)}`,
  },
  fullDate,
  dayAndMonth: asHeading({ weekday: 'long', day: 'numeric', month: 'long' }),
  month: asHeading({ month: 'long', year: 'numeric' }),
  weekdays: ['Пн', 'Вт', 'Ср', 'Чт', 'Пт', 'Сб', 'Вс'],
  maze: (name) => ({ name: 'Лабиринт', about: `На пути — ${name}. Ищите обход.` }),
  intro: (date, variations) => `${written({ day: 'numeric', month: 'short' })(date)}: ${variations}`,
  streak: 'Серия',
  longest: 'Лучшая',
  played: 'Сыграно',
  calendar: 'Календарь',
  playToday: 'Играть',
  todays: 'Сегодняшнее поле',
  playDay: 'Сыграть этот день',
  watchBest: 'Повтор рекорда',
  earlier: 'Предыдущий месяц',
  later: 'Следующий месяц',
  outcome: (score, onTheDay) => `Рекорд: ${number(score)}, сыграно ${onTheDay ? 'в тот же день' : 'позже'}`,
  unplayed: 'Не сыграно',
  dayLabel: (date, state) => `${fullDate(date)}. ${state}`,
  key: { onTheDay: 'Сыграно в тот же день', later: 'Сыграно позже' },
  pastDay: 'Счёт за прошедший день сохранится, но серию не продлит.',
  shareText: (date, variations, score, streak) =>
    `«Бумажный змей», поле дня за ${fullDate(date)} (${variations}): у меня ${nPoints(score)}.` +
    (streak > 0 ? ` Серия: ${nDays(streak)}.` : ''),
  notADate: (text) => `${quoted(text)} — не дата. Укажите год, месяц и день, например 2027-01-04.`,
  noSuchDate: (text) => `Даты ${text} не существует.`,
  future: (date, today) =>
    `Поле за ${fullDate(date)} ещё не открыто. На этом устройстве сегодня ${fullDate(today)}.`,
  noBest: (date) => `На устройстве нет партии за ${fullDate(date)}.`,
};
