import { duration, number } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const recordWords = translated('recordWords', {
  none: 'Finish a run, and it will be here.',
  runs: 'Runs',
  foods: 'Foods',
  wins: 'Wins',
  time: 'Minutes',
  achievementRules: 'Rewound runs, bots and Peaceful earn nothing.',
  recent: 'Recent runs',
  chart: (scores: readonly number[]) => `Recent scores, oldest first: ${scores.map(number).join(', ')}`,
  bests: 'Bests',
  split: (foods: number, ms: number) => `${foods} in ${duration(ms)}`,
  achievements: (earned: number, all: number) => `Achievements: ${earned} of ${all}`,
});
