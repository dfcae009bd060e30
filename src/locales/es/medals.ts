import type { medalWords as english } from '../../games/snake/medals/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const medalWords: typeof english = {
  names: { bronze: 'Bronce', silver: 'Plata', gold: 'Oro' },
  medal: (name) => `Medalla de ${name.toLowerCase()}`,
  target: (name, score) => `${name} con ${number(score)}`,
  targets: (scores) => `Medallas: ${scores.map(number).join(', ')}`,
  reached: (name) => `¡${name}!`,
  earned: (target) => `${target}: ya es tuya`,
};
