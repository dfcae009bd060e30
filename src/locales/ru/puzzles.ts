import type { puzzleWords as english } from '../../games/snake/puzzles/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import { dated, fullDate, counted, nDays, nItems, nMoves } from './grammar.ts';

export const puzzleWords: typeof english = {
  title: 'Задачи',
  about: 'Думайте не спеша',
  one: 'Задача',
  all: 'Все задачи',
  numbered: (place, name) => `${place}. ${name}`,
  ofDay: (date) => `Задача за ${dated({ day: 'numeric', month: 'short', year: 'numeric' })(date)}`,
  practice: 'Тренировка',
  moves: 'Ходы',
  par: 'Минимум',
  streak: 'Серия',
  movesOfPar: (made, par) => `${nMoves(made)}, минимум — ${number(par)}`,
  undo: 'Назад',
  redo: 'Вперёд',
  hint: 'Совет',
  next: 'Дальше',
  earnsNoSeal: 'За тренировку печать не дают.',
  rules: {
    wrap: 'Края соединены.',
    mirror: 'Двойник отражает ваши ходы.',
    tally: 'Ешьте по порядку.',
    portal: 'Фрукты в кольцах — порталы.',
    flip: 'Фрукт меняет местами голову и хвост.',
    keys: 'Ключ открывает свой сундук.',
    crates: 'Толкайте ящики.',
    shield: 'Щит закрывает одну сторону.',
    arrows: 'Стрелки вас поворачивают.',
    bridges: 'По мосту — только прямо.',
    gravity: 'Без опоры вы падаете.',
  },
  hints: {
    move: {
      up: 'Совет: ход вверх.',
      right: 'Совет: ход вправо.',
      down: 'Совет: ход вниз.',
      left: 'Совет: ход влево.',
    },
    lost: (undos) => `Отсюда не решить. Назад на ${nMoves(undos)}.`,
    searching: (states) => (states > 0 ? `Ищем… Позиций: ${number(states)}.` : 'Ищем…'),
    tooLarge: 'Слишком много вариантов. Вернитесь назад и спросите снова.',
    noGold: 'Сегодня без золота.',
  },
  searchFailed: 'Поиск решений не загрузился. Подключитесь к сети и повторите.',
  solved: {
    plain: 'Решено!',
    gold: 'Золотая печать!',
    inPar: 'Это минимум. Короче пути нет.',
    overPar: (over) => `На ${nMoves(over)} больше минимума.`,
    hinted: 'Минимум, но с советом. Золото — в другой день.',
  },
  list: {
    today: 'Сегодня',
    todays: 'Задача дня',
    calendar: 'Архив',
    weekdays: ['Пн', 'Вт', 'Ср', 'Чт', 'Пт', 'Сб', 'Вс'],
    streak: (days) => `Серия: ${number(days)}`,
    seals: (held, all) => `Печатей: ${held} из ${all}`,
    gold: (golds) => `золотых: ${golds}`,
    states: { gold: 'Золотая печать', solved: 'Решена', unfinished: 'Начата', unsolved: 'Не решена' },
    upNext: (title) => `Дальше: ${title}`,
    opensWith: (needed, held, pack) =>
      `Соберите ${counted('печать', 'печати', 'печатей')(needed)} в наборе «${pack}».${held ? ` У вас ${held}.` : ''}`,
  },
  milestones: {
    opened: (pack) => `Новый набор: «${pack}»`,
    visit: 'Перейти',
    later: 'Позже',
    lastSeal: 'Все восемьдесят!',
    whatIsLeft: (notGold) =>
      `Вы решили все задачи, от сада до облаков${notGold ? `, и ещё ${counted('печать может стать золотой', 'печати могут стать золотыми', 'печатей могут стать золотыми')(notGold)}` : ', и все за минимум ходов'}. Каждый день появляется новая задача.`,
  },
  records: { seals: 'Печати', dailies: 'Задачи дня', longest: 'Лучшая серия' },
  calendar: {
    title: 'Задача дня',
    playToday: 'Решить задачу дня',
    playDay: 'Решить его задачу',
    key: 'Задача решена',
    done: 'Решена',
    outcome: (isGold, onTheDay) =>
      `Задача решена ${onTheDay ? 'в тот же день' : 'позже'}${isGold ? ', печать золотая' : ''}`,
  },
  shareText: ({ title, moves, par, isGold, isHinted, streak }) =>
    `«Бумажный змей», ${title}: ${isGold ? '🟡' : '🟥'} решено за ${nMoves(moves)}${isHinted ? ', с советом' : ''} (минимум — ${number(par)}).` +
    (streak ? ` Серия: ${nDays(streak)}.` : ''),
  badLink: {
    noSuchPuzzle: (name, last) =>
      `Задачи ${quoted(name)} нет. Укажите номер от 1 до ${last} или дату, например 2027-01-04.`,
    notADate: (text) => `Даты ${quoted(text)} не существует. Укажите год, месяц и день, например 2027-01-04.`,
    tooEarly: (first) => `Самая первая задача дня — за ${fullDate(first)}.`,
    future: (date, today) =>
      `Задача за ${fullDate(date)} ещё не открыта. На этом устройстве сегодня ${fullDate(today)}.`,
    notAPuzzle: 'В этой ссылке нет задачи.',
    size: (width, height, { min, max }) =>
      `Поле этой задачи — ${width}×${height}, а должно быть от ${min}×${min} до ${max}×${max}.`,
    items: (amount, most) => `В этой задаче ${nItems(amount)}, а можно не больше ${most}.`,
    unsolvable: 'У этой задачи нет решения.',
    tooLarge: (most) => `Эту задачу не проверить: позиций в ней больше ${number(most)}.`,
  },
};
