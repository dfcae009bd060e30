import type { duelWords as duelEnglish } from '../../games/snake/duel/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const duelWords: typeof duelEnglish = {
  title: 'Дуэль',
  about: 'Друзья или боты',
  records: {
    none: 'Доиграйте дуэль, и она появится здесь.',
    won: (won, played) => `Побед: ${number(won)} из ${number(played)}`,
    againstBots: (won, played) => `Побед над ботами: ${number(won)} из ${number(played)}.`,
  },
  rules: 'Правила',
  games: {
    blockade: { name: 'Блокада', about: 'След не исчезает. Раунд берёт тот, кто продержится дольше.' },
    feast: { name: 'Пир', about: 'Раунд берёт тот, кто продержится дольше или первым съест 15 фруктов.' },
  },
  seat: (seat) => `Змейка ${seat + 1}`,
  kinds: { none: 'Нет', human: 'Игрок', easy: 'Слабый', medium: 'Средний', hard: 'Сильный' },
  you: 'Вы',
  player: (place) => `Игрок ${place}`,
  bot: (level) => `${level} бот`,
  controls:
    'Двое держат телефон с разных концов, и каждый водит пальцем по половине цвета своей змейки. На клавиатуре у игроков WASD, стрелки, IJKL и цифровой блок. Геймпады тоже работают.',
  firstTo: 'Игра до',
  tally: (counts) => counts.map(number).join(':'),
  foods: (tally) => `Фрукты ${tally}`,
  endsIn: (foods, seconds) => `${foods} · ещё ${seconds} с`,
  skip: 'Пропустить раунд',
  botsFailed: 'Боты не загрузились и умеют только уворачиваться. Обновите страницу.',
  takesRound: (name) => `Победа в раунде: ${name}`,
  drawn: 'Раунд вничью',
  timeUp: 'Никто не ел, поэтому всё решил счёт фруктов.',
  drawnMatch: 'Матч вничью',
  wins: (name) => `Победитель: ${name}`,
  refused: {
    maze: (name, others) =>
      `Лабиринт ${name} не симметричен по обеим осям, и втроём или вчетвером игра была бы нечестной. Варианты: ${others.join(', ')}.`,
    modifier: (name, cause) => `Модификатор ${name} не подходит для этой дуэли: ${cause}.`,
    causes: {
      noFood: 'ему нужны фрукты, а они есть только в «Пире»',
      solo: 'он рассчитан на одного игрока',
      endless: 'никто не смог бы проиграть',
      points: 'очки не решают исход раунда',
      chore: 'одна змейка трудилась бы, а другая ела',
      blinds: 'он мешал бы видеть людям, но не ботам',
      unplayed: 'боты не умеют с ним играть',
    },
  },
  moreWithFood: 'В «Пире» модификаторов больше: почти всем им нужны фрукты.',
  steps: 'Шаги',
  playThis: 'Сыграть эту дуэль',
  sharedRound: (game, outcome) => `Раунд дуэли «${game}» в «Бумажном змее». ${outcome}`,
  seatCount: (min, max) => `В параметре seats должно быть от ${min} до ${max} змеек, например human,hard.`,
};
