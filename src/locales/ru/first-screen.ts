import type { snakeWords as snakeEnglish } from '../../games/snake/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { words as english } from '../../shell/words.ts';

export const words: typeof english = {
  name: 'Бумажный змей',
  number,
  back: 'Назад',
  hud: { score: 'Счёт', best: 'Рекорд', menu: 'Меню', pause: 'Пауза', sound: 'Включить звук' },
  loadFailure: 'Часть игры не загрузилась. Проверьте подключение.',
  notices: {
    readyOffline: 'Можно играть без сети',
    cannotSave: 'Этот браузер не сохраняет данные: счёт пропадёт, когда вы уйдёте.',
    noThanks: 'Не надо',
  },
  badLink: {
    noSuchScreen: (name) => `Ссылка ведёт на экран ${quoted(name)}, а такого нет.`,
    notOneOf: (option, text, names) =>
      `Параметр ${option} в ссылке не может быть ${quoted(text)}. Варианты: ${names.join(', ')}.`,
    outOfRange: (option, text, min, max) =>
      `Параметр ${option} в ссылке должен быть целым числом от ${number(min)} до ${number(max)}, а не ${quoted(text)}.`,
    twice: (name) => `В ссылке два разных значения для ${name}.`,
  },
};

export const snakeWords: typeof snakeEnglish = {
  description: 'Змейка из цветной бумаги для телефона. Работает без сети, без аккаунта, рекламы и слежки.',
  needsScript: 'Для игры нужен JavaScript.',
  board: 'Игровое поле',
  up: 'Вверх',
  right: 'Вправо',
  down: 'Вниз',
  left: 'Влево',
  turnLeft: 'Повернуть налево',
  turnRight: 'Повернуть направо',
  practice: 'Тренировка',
  gameOver: 'Конец игры',
  turnPhone: 'Поверните телефон: поле станет больше',
  touchHint: 'Проведите пальцем, чтобы начать',
  keyHint: 'Нажмите стрелку, чтобы начать',
  badSize: (text, min, max) =>
    `Параметр size в ссылке должен быть от ${min}x${min} до ${max}x${max}, например 16x18, а не ${quoted(text)}.`,
  clash: (a, b) => `Модификаторы ${a} и ${b} несовместимы.`,
  playOn: 'Играть в змейку',
};
