import type { Stats } from '../../rules/setup.ts';
import { ARCHER } from '../archer/stats.ts';
import { BOSS, CHARGE, CLEAVE, VOLLEY, bossAi } from '../common-stats.ts';
import { movesOf } from '../moves.ts';
import { SHIELD_BEARER } from '../shield-bearer/stats.ts';
import { SPEARMAN } from '../spearman/stats.ts';

export const XIAHOU: Stats = {
  ...BOSS,
  kind: 'xiahou',
  rank: 'boss',
  hp: 460,
  power: 1.4,
  points: 6000,
  ai: bossAi(55, CLEAVE, CHARGE, VOLLEY),
  rage: {
    pace: 1.05,
    ai: bossAi(
      45,
      { ...CHARGE, followUp: CLEAVE },
      { ...VOLLEY, followUp: VOLLEY },
      { ...CLEAVE, followUp: CHARGE },
    ),
    calls: [SPEARMAN, SHIELD_BEARER, ARCHER],
  },
};

export const moves = movesOf(
  { halfWidth: 27, height: 128, stepTicks: 10 },
  {
    attack: { swing: 'cut', ticks: [8, 5, 20], reach: 120, advance: 2 },
    bigAttack: { swing: 'smash', ticks: [14, 6, 34], reach: 150, advance: 3 },
    dash: { swing: 'charge', ticks: [12, 26, 32], reach: 70, advance: 9 },
    skill: { swing: 'shoot', ticks: [12, 6, 24] },
  },
);
