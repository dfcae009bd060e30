import type { medalWords as english } from '../../games/snake/medals/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const medalWords: typeof english = {
  names: { bronze: 'Бронза', silver: 'Серебро', gold: 'Золото' },
  medal: (name) => `Медаль: ${name.toLowerCase()}`,
  target: (name, score) => `${name} за ${number(score)}`,
  targets: (scores) => `Медали за ${scores.map(number).join(', ')}`,
  reached: (name) => `${name}!`,
  earned: (target) => `${target}: получено`,
};
