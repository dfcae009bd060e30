import type { Challenge } from '../rules/setup.ts';
import type { Difficulty } from '../rules/state.ts';

export const CHALLENGES: Readonly<Record<Difficulty, Challenge>> = {
  easy: { tokens: 1, damage: 0.6, rest: 1.5, extraWindUpTicks: 6, bossHp: 0.8 },
  normal: { tokens: 2, damage: 1, rest: 1, extraWindUpTicks: 0, bossHp: 1 },
  // With a shorter wind-up, Huang Zhong could not finish a swing and still step aside.
  hard: { tokens: 3, damage: 1.7, rest: 0.5, extraWindUpTicks: 0, bossHp: 1.5 },
};
