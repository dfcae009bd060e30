import type { dailyWords as dailyEnglish } from '../../games/snake/daily/words.ts';
import { count, number, quoted, written } from '../../shell/i18n/format.ts';

const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });

export const dailyWords: typeof dailyEnglish = {
  title: 'Desafio',
  about: 'Um tabuleiro por dia',
  tags: {
    fresh: 'Novo',
    atStake: (streak) => `Série: ${number(streak)}`,
    best: (score) => `Recorde: ${number(score)}`,
  },
  fullDate,
  dayAndMonth: written({ weekday: 'long', day: 'numeric', month: 'long' }),
  month: written({ month: 'long', year: 'numeric' }),
  weekdays: ['seg', 'ter', 'qua', 'qui', 'sex', 'sáb', 'dom'],
  maze: (name) => ({ name: 'Labirinto', about: `Ache o caminho entre os muros (${name}).` }),
  intro: (date, variations) => `${written({ day: '2-digit', month: '2-digit' })(date)}: ${variations}`,
  streak: 'Série',
  longest: 'Maior',
  played: 'Jogados',
  calendar: 'Calendário',
  playToday: 'Jogar o de hoje',
  todays: 'Desafio de hoje',
  playDay: 'Jogar este dia',
  watchBest: 'Ver recorde',
  earlier: 'Mês anterior',
  later: 'Próximo mês',
  outcome: (score, onTheDay) => `Recorde: ${number(score)}, jogado ${onTheDay ? 'no dia' : 'depois'}`,
  unplayed: 'Não jogado',
  dayLabel: (date, state) => `${fullDate(date)}. ${state}`,
  key: { onTheDay: 'Jogado no dia', later: 'Jogado depois' },
  pastDay: 'Um dia que já passou guarda os pontos, mas não conta para a sua série.',
  shareText: (date, variations, score, streak) =>
    `Desafio diário do Papercoil, ${fullDate(date)} (${variations}): fiz ${count(score, { one: 'ponto', other: 'pontos' })}.` +
    (streak > 0 ? ` Série: ${count(streak, { one: 'dia', other: 'dias' })}.` : ''),
  notADate: (text) => `${quoted(text)} não é uma data. Escreva ano, mês e dia, como em 2027-01-04.`,
  noSuchDate: (text) => `A data ${text} não existe.`,
  future: (date, today) =>
    `O tabuleiro de ${fullDate(date)} ainda não saiu. Neste aparelho, hoje é ${fullDate(today)}.`,
  noBest: (date) => `Não há partida de ${fullDate(date)} neste aparelho.`,
};
