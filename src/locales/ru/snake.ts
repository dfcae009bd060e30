import type { clockWords as clockEnglish } from '../../games/snake/play/clock/words.ts';
import type { levelWords as levelEnglish } from '../../games/snake/play/levels/words.ts';
import type {
  cardWords as cardEnglish,
  controlWords as controlEnglish,
} from '../../games/snake/play/words.ts';
import type { runWords as runEnglish } from '../../games/snake/storage/words.ts';
import { number } from '../../shell/i18n/format.ts';
import { counted, nFoods, nPoints, nSteps, ranInto, withComma } from './grammar.ts';

export const cardWords: typeof cardEnglish = {
  pausedHint: 'Любой ход снимет паузу',
  won: 'Победа!',
  lastScore: (score) => `Прошлый счёт: ${number(score)}`,
  assisted: 'Управлял бот, поэтому рекорд не засчитан.',
  rewound: 'Партия с отмоткой — тренировка, рекорд не засчитан.',
  autopilot: 'Автопилот',
  demo: 'Демо',
  takeOver: 'За руль',
  watch: 'Повтор',
  rewind: 'Отмотать',
  restart: 'Заново',
  tryNext: 'Попробуйте',
  modifiers: 'Модификаторы',
  crashes: {
    edge: ranInto('край поля'),
    wall: ranInto('стену'),
    self: ranInto('себя'),
    rival: ranInto('другую змейку'),
  },
  ends: { goal: 'Цель достигнута.', won: 'Вы заполнили всё поле.' },
};

export const runWords: typeof runEnglish = {
  shareText: (played, score, isMine) =>
    isMine
      ? `У меня ${nPoints(score)} в «Бумажном змее» (${played}). Посмотри повтор и обгони моего призрака!`
      : `${nPoints(score)} за партию в «Бумажном змее» (${played}). Посмотри повтор и обгони призрака!`,
  shareWin: (played, time, isMine) =>
    isMine
      ? `Моя победа за ${time} в «Бумажном змее» (${played}). Посмотри повтор и обгони моего призрака!`
      : `Победа за ${time} в «Бумажном змее» (${played}). Посмотри повтор и обгони призрака!`,
  time: 'Время',
  timeOf: (time) => `Время: ${time}`,
  wonIn: (time) => `Победа за ${time}`,
  marks: { assisted: 'Бот', rewound: 'С отмоткой' },
  steps: nSteps,
  speed: 'Скорость',
  times: (speed) => `${withComma(String(speed))}×`,
  race: 'Гонка',
  raceIt: 'Обогнать',
  gone: 'Этой партии на устройстве больше нет.',
  earned: (name) => `Достижение: ${name}`,
  tooManySteps: (steps) => `Партия слишком длинная: ссылка вмещает самое большее ${nSteps(steps)}.`,
};

export const controlWords: typeof controlEnglish = {
  controls: 'Управление',
  layouts: {
    centre: 'Крестовина',
    left: 'Крестовина слева',
    right: 'Крестовина справа',
    twoButtons: 'Две кнопки',
    swipe: 'Только свайпы',
  },
  runClock: 'Секундомер',
  aboutClock: 'Время до сотых и сравнение с рекордом на каждом десятом фрукте. R сразу начинает заново.',
  swipeDistance: 'Длина свайпа',
  pixels: (pixels) => `${pixels} пикс.`,
  keys: { KeyW: 'Вверх', KeyA: 'Влево', KeyS: 'Вниз', KeyD: 'Вправо', KeyP: 'Пауза' },
};

export const levelWords: typeof levelEnglish = {
  goal: (foods) => `Съешьте ${nFoods(foods)}`,
  progress: (eaten, goal) => `${number(eaten)} из ${number(goal)}`,
  stars: (stars) => `Звёзд: ${stars} из 3`,
  shareWin: (name, steps, stars) =>
    `Уровень «${name}» в «Бумажном змее» пройден за ${nSteps(steps)}, звёзд: ${stars} из 3. Сможешь лучше?`,
  shareTry: (name) => `Пройдёшь уровень «${name}» в «Бумажном змее»?`,
  took: nSteps,
  steps: 'Шаги',
  targets: (three, two) => `Три звезды за ${nSteps(three)}, две за ${number(two)}`,
  inReach: (stars) => `Ещё можно получить ${counted('звезду', 'звезды', 'звёзд')(stars)}`,
  toTheGate: 'К воротам!',
};

export const clockWords: typeof clockEnglish = {
  ahead: (foods, seconds) => `${nFoods(foods)}: быстрее на ${withComma(seconds)} секунды`,
  behind: (foods, seconds) => `${nFoods(foods)}: медленнее на ${withComma(seconds)} секунды`,
  level: (foods) => `${nFoods(foods)}: вровень`,
  reached: (foods, time) => `${nFoods(foods)}: ${time}`,
};
