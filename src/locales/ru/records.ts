import type { achievementWords as achievementEnglish } from '../../games/snake/achievements/words.ts';
import type { recordWords as recordEnglish } from '../../games/snake/records/words.ts';
import { duration, number } from '../../shell/i18n/format.ts';

export const recordWords: typeof recordEnglish = {
  none: 'Доиграйте партию, и она появится здесь.',
  runs: 'Партии',
  foods: 'Фрукты',
  wins: 'Победы',
  time: 'Минуты',
  achievementRules: 'Отмотка, боты и «Покой» достижений не дают.',
  recent: 'Последние партии',
  chart: (scores) => `Последние результаты, от старых к новым: ${scores.map(number).join(', ')}`,
  bests: 'Лучшие результаты',
  split: (foods, ms) => `${foods} за ${duration(ms)}`,
  achievements: (earned, all) => `Достижения: ${earned} из ${all}`,
};

export const achievementWords: typeof achievementEnglish = {
  firstBite: { name: 'На зубок', about: 'Съешьте фрукт.' },
  peckish: { name: 'Заморить червячка', about: 'Съешьте 25 фруктов за партию.' },
  hungry: { name: 'Волчий аппетит', about: 'Съешьте 50 фруктов за партию.' },
  ravenous: { name: 'Прорва', about: 'Съешьте 100 фруктов за партию.' },
  halfMoon: { name: 'Полумесяц', about: 'Займите половину поля не меньше среднего.' },
  fullHouse: { name: 'Яблоку негде упасть', about: 'Заполните всё поле.' },
  fullMoon: { name: 'Полнолуние', about: 'Заполните поле не меньше малого.' },
  swift: { name: 'Стриж', about: 'Съешьте 25 фруктов на скорости «Быстро» или выше.' },
  blur: { name: 'Только и видели', about: 'Съешьте 25 фруктов на высшей скорости.' },
  sprinter: { name: 'Спринтер', about: 'Съешьте за минуту 25 фруктов, когда они появляются по одному.' },
  marathon: { name: 'Марафон', about: 'Продержитесь десять минут и съешьте 50 фруктов.' },
  fewCuts: {
    name: 'Семь раз отмерь',
    about: 'Закончите партию, съев от 20 фруктов и тратя меньше девяти поворотов на каждые пять.',
  },
  oneWay: { name: 'Карусель', about: 'Съешьте 10 фруктов, всю партию поворачивая в одну сторону.' },
  fasting: { name: 'Разгрузочный день', about: 'Сделайте за партию 300 шагов, ничего не съев.' },
  twoHeaded: { name: 'Тянитолкай', about: 'Съешьте 30 фруктов с «Разворотом».' },
  medley: { name: 'Винегрет', about: 'Съешьте 25 фруктов с тремя модификаторами или больше.' },
  ghostHunter: { name: 'Гроза призраков', about: 'Обгоните призрака, съевшего от 10 фруктов.' },
  regular: { name: 'Завсегдатай', about: 'Доиграйте 100 партий.' },
  orchard: { name: 'Фруктовый сад', about: 'Съешьте 1000 фруктов за всё время.' },
  harvest: { name: 'Урожай', about: 'Съешьте 10\u00a0000 фруктов за всё время.' },
  firstSeal: { name: 'Первая печать', about: 'Решите задачу.' },
  fullPack: { name: 'В десятку', about: 'Решите все задачи одного набора.' },
  goldsmith: { name: 'Золотые руки', about: 'Получите 25 золотых печатей.' },
  sevenDays: { name: 'За семью печатями', about: 'Решайте задачу дня семь дней подряд.' },
  allEighty: { name: 'От сада до облаков', about: 'Решите все восемьдесят задач.' },
  journeysEnd: { name: 'От реки до небес', about: 'Пройдите последний уровень Путешествия.' },
  everyStar: { name: 'Звёздное небо', about: 'Получите по три звезды на всех 36 уровнях Путешествия.' },
};
