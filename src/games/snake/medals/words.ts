import { number } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const medalWords = translated('medalWords', {
  names: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
  medal: (name: string) => `${name} medal`,
  target: (name: string, score: number) => `${name} at ${number(score)}`,
  targets: (scores: readonly number[]) => `Medals at ${scores.map(number).join(', ')}`,
  reached: (name: string) => `${name}!`,
  earned: (target: string) => `${target}: earned`,
});
