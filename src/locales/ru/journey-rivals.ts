import type { rivalWords as english } from '../../games/snake/journey/rivals/words.ts';
import { number } from '../../shell/i18n/format.ts';
import { counted, nFoods } from './grammar.ts';

export const rivalWords: typeof english = {
  puddle: {
    name: 'Плюх',
    greeting: 'Пикник! Я только вздремну между блюдами',
    beaten: 'Как, уже всё? Я ведь только моргнул',
    gloat: 'Славно. Будет добавка — разбудите',
    goal: (meals) => `Съешьте ${nFoods(meals)} раньше Плюха`,
    status: ([mine, theirs]) => `Вы ${number(mine)} · Плюх ${number(theirs)}`,
  },
  tusk: {
    name: 'Клык',
    greeting: 'Встанешь на пути — не сверну',
    beaten: 'Кто это тут понасажал?',
    gloat: 'Это ветка хрустнула или ты?',
    goal: (stalks) => `Пусть Клык сломает ${counted('стебель', 'стебля', 'стеблей')(stalks)}`,
    status: ([broken], [stalks]) => `Стебли: ${number(broken)} из ${number(stalks)}`,
  },
  magpie: {
    name: 'Сорока',
    greeting: 'На что это ты глядишь? Чур, моё!',
    beaten: 'Так они тебе и не нужны были?!',
    gloat: 'Чужое всегда вкуснее',
    goal: (traps) => `Заманите Сороку в ${counted('тупик', 'тупика', 'тупиков')(traps)}`,
    status: ([sprung, stolen], [traps, loot]) =>
      `Тупики ${number(sprung)}/${number(traps)} · Кражи ${number(stolen)}/${number(loot)}`,
  },
  hush: {
    name: 'Тихоня',
    greeting: 'Я тебя не вижу. Зато слышу, как ты жуёшь',
    beaten: 'Туда-сюда, туда-сюда… Дай поспать',
    gloat: 'Нельзя же так чавкать',
    goal: () => 'Гоняйте Тихоню, пока не устанет',
    status: ([flown], [most]) => `Тихоня устала на ${number(Math.floor((100 * flown) / most))}%`,
  },
  flurry: {
    name: 'Снежинка',
    greeting: 'Если я замру, меня не видно',
    beaten: 'Так меня всё время было видно?',
    gloat: 'Снежинку ещё никто не поймал',
    goal: (rings) => `Окружите Снежинку ${counted('раз', 'раза', 'раз')(rings)}`,
    status: ([caught, eaten], [rings, meals]) =>
      `Кольца ${number(caught)}/${number(rings)} · Съела ${number(eaten)}/${number(meals)}`,
  },
  king: {
    name: 'Царь драконов',
    greeting: 'То были ученики. Теперь перед тобой учитель',
    beaten: 'Оставь их себе, дитя. В небе хватит места двум драконам',
    gloat: 'Возвращайся, когда подрастёшь',
    goal: (pearls) => `Отнимите у Царя драконов ${counted('жемчужину', 'жемчужины', 'жемчужин')(pearls)}`,
    status: ([taken], [pearls]) => `Жемчужины: ${number(taken)} из ${number(pearls)}`,
  },
};
