import type { dailyWords as dailyEnglish } from '../../games/snake/daily/words.ts';
import { count, number, quoted, written } from '../../shell/i18n/format.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });

export const dailyWords: typeof dailyEnglish = {
  title: 'Reto diario',
  about: 'Cada día, un tablero',
  tags: {
    fresh: 'Nuevo',
    atStake: (streak) => `Racha: ${number(streak)}`,
    best: (score) => `Récord: ${number(score)}`,
  },
  fullDate,
  dayAndMonth: written({ weekday: 'long', day: 'numeric', month: 'long' }),
  month: written({ month: 'long', year: 'numeric' }),
  weekdays: ['lun', 'mar', 'mié', 'jue', 'vie', 'sáb', 'dom'],
  maze: (name) => ({ name: 'Laberinto', about: `Ábrete paso entre los muros (${name}).` }),
  intro: (date, variations) => `${written({ day: 'numeric', month: 'short' })(date)}: ${variations}`,
  streak: 'Racha',
  longest: 'Máxima',
  played: 'Jugados',
  calendar: 'Calendario',
  playToday: 'Jugar el de hoy',
  todays: 'Reto de hoy',
  playDay: 'Jugar este día',
  watchBest: 'Ver récord',
  earlier: 'Mes anterior',
  later: 'Mes siguiente',
  outcome: (score, onTheDay) => `Récord: ${number(score)}, jugado ${onTheDay ? 'en su día' : 'después'}`,
  unplayed: 'Sin jugar',
  dayLabel: (date, state) => `${fullDate(date)}. ${state}`,
  key: { onTheDay: 'Jugado en su día', later: 'Jugado después' },
  pastDay: 'Un día pasado guarda sus puntos, pero no suma a tu racha.',
  shareText: (date, variations, score, streak) =>
    `Reto diario de Papercoil, ${fullDate(date)} (${variations}): hice ${count(score, { one: 'punto', other: 'puntos' })}.` +
    (streak > 0 ? ` Racha: ${count(streak, { one: 'día', other: 'días' })}.` : ''),
  notADate: (text) => `${quoted(text)} no es una fecha. Escribe año, mes y día, como en 2027-01-04.`,
  noSuchDate: (text) => `La fecha ${text} no existe.`,
  future: (date, today) =>
    `El tablero del ${fullDate(date)} aún no está disponible. En este dispositivo hoy es ${fullDate(today)}.`,
  noBest: (date) => `En este dispositivo no hay ninguna partida del ${fullDate(date)}.`,
};
