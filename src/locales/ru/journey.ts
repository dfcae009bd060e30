import type { endingWords as endingEnglish } from '../../games/snake/journey/ending/words.ts';
import type { journeyWords as journeyEnglish } from '../../games/snake/journey/words.ts';
import { number } from '../../shell/i18n/format.ts';
import { counted } from './grammar.ts';

export const journeyWords: typeof journeyEnglish = {
  title: 'Путешествие',
  about: 'От реки до небес',
  upNext: (level) => `Дальше: ${level}`,
  chapter: (chapter) => `Глава ${chapter}`,
  chapters: {
    river: 'Река лотосов',
    bamboo: 'Бамбуковая роща',
    town: 'Город фонарей',
    caves: 'Гулкие пещеры',
    peaks: 'Облачные пики',
    sky: 'Небесный дворец',
  },
  level: (level, name) => `${level}. ${name}`,
  won: (won, levels) => `Пройдено ${won} из ${levels}`,
  locked: 'закрыто',
  stars: (earned, most) => `Звёзд: ${earned}/${most}`,
  play: (level) => `Играть: уровень ${level}`,
  finished: 'Все уровни пройдены, все звёзды собраны.',
  next: 'Дальше',
  map: 'Карта',
  seeEnding: 'Финал',
  rewoundWin: {
    level: 'За победу с отмоткой звёзд нет, но следующий уровень открыт.',
    ending: 'За победу с отмоткой звёзд нет, но финал открыт.',
  },
  price: counted('звезда', 'звезды', 'звёзд'),
  priceOfEnd: (level) => `Уровень ${level}`,
  starsToGo: (stars) => `До награды ${counted('звезда', 'звезды', 'звёзд')(stars)}`,
  atTheEnd: 'Награда за финал',
  newReward: { pattern: 'Новая змейка!', fruit: 'Новый фрукт!' },
  wear: { pattern: 'Надеть', fruit: 'Подать' },
  worn: 'Выбрано',
  endingLocked: (last) => `Финал закрыт. Сначала пройдите уровень ${last}.`,
  noSuchLevel: (asked, last) => `В Путешествии есть уровни от 1 до ${last}, а уровня «${asked}» нет.`,
  stillLocked: (level) => `Уровень ${level} закрыт. Сначала пройдите уровень ${level - 1}.`,
};

export const endingWords: typeof endingEnglish = {
  title: 'Конец пути',
  picture: 'Нефритовый дракон вьётся вокруг луны и огненной жемчужины высоко над рекой, городом и горами.',
  headline: 'Из змейки — в драконы',
  story:
    'Когда-то по Реке лотосов плыл клочок красной бумаги. Сегодня шестеро соперников глядят ввысь, и всё небо — ваше.',
  stars: 'Звёзды',
  looks: 'Облик',
  share: (part, whole) => `${number(part)}/${number(whole)}`,
  starsLeft: (stars) => `Осталось собрать ${counted('звезду', 'звезды', 'звёзд')(stars)}`,
};
