import type { ladderWords as ladderEnglish } from '../../games/snake/duel/ladder/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';

export const ladderWords: typeof ladderEnglish = {
  title: 'Турнир',
  about: 'Каждая победа открывает нового соперника.',
  climb: 'Начать турнир',
  beaten: (beaten, all) => `Побеждено соперников: ${number(beaten)} из ${number(all)}.`,
  tag: (beaten, all) => `Турнир: ${number(beaten)} из ${number(all)}`,
  next: (name) => `Дальше: ${name}`,
  top: 'Вы победили в турнире.',
  beatFirst: (name) => `Откроется, когда вам проиграет ${name}.`,
  noSuchRival: (text, all) => `У соперников номера от 1 до ${all}, а соперника ${quoted(text)} нет.`,
  rivals: {
    sprout: { name: 'Росток', habit: 'Только что вылупился. Ползёт прямо, пока не упрётся.' },
    whirl: { name: 'Юла', habit: 'Чуть что — сворачивает направо и сама себя закручивает.' },
    dumpling: {
      name: 'Пельмень',
      habit: 'Вразвалку ползёт к ближайшему фрукту, даже если вы успеете раньше.',
    },
    ivy: { name: 'Плющ', habit: 'Жмётся к стенам, а простор оставляет вам.' },
    echo: { name: 'Эхо', habit: 'Издали повторяет ваш последний ход. Куда вы его заведёте?' },
    tiger: { name: 'Тигр', habit: 'С ходу бросается вам в лоб, не глядя, что позади.' },
    judge: { name: 'Судья', habit: 'Шествует в центр вершить суд, а там взвешивает каждый ход.' },
    dragon: { name: 'Дракон', habit: 'Видит далеко, но для ничьей слишком горд. Он свернёт первым.' },
  },
};
