import type { medalWords as english } from '../../games/snake/medals/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const medalWords: typeof english = {
  names: { bronze: 'Bronze', silver: 'Prata', gold: 'Ouro' },
  medal: (name) => `Medalha de ${name.toLowerCase()}`,
  target: (name, score) => `${name} com ${number(score)}`,
  targets: (scores) => `Medalhas: ${scores.map(number).join(', ')}`,
  reached: (name) => `${name}!`,
  earned: (target) => `${target}: já é sua`,
};
