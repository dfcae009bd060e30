import type { medalWords as english } from '../../games/snake/medals/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const medalWords: typeof english = {
  names: { bronze: '銅', silver: '銀', gold: '金' },
  medal: (name) => `${name}メダル`,
  target: (name, score) => `${number(score)}点で${name}`,
  targets: (scores) => `メダルは${scores.map(number).join('・')}点`,
  reached: (name) => `${name}メダル！`,
  earned: (target) => `${target}：獲得済み`,
};
