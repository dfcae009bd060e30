import type { medalWords as english } from '../../games/snake/medals/words.ts';
import { number } from '../../shell/i18n/format.ts';

export const medalWords: typeof english = {
  names: { bronze: '铜牌', silver: '银牌', gold: '金牌' },
  medal: (name) => name,
  target: (name, score) => `${name} ${number(score)} 分`,
  targets: (scores) => `奖牌：${scores.map(number).join('、')} 分`,
  reached: (name) => `${name}到手！`,
  earned: (target) => `${target}：已获得`,
};
