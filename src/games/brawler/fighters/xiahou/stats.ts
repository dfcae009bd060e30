import type { Stats, Tactic } from '../../rules/setup.ts';
import { BOSS, CALL, CHARGE, CLEAVE, bossAi } from '../common-stats.ts';
import { movesOf } from '../moves.ts';
import { SHIELD_BEARER } from '../shield-bearer/stats.ts';
import { SPEARMAN } from '../spearman/stats.ts';
import { SWORDSMAN } from '../swordsman/stats.ts';

/** There is no end to them, so they score nothing. */
const GUARDSMAN: Stats = { ...SWORDSMAN, points: 0 };

const ARROW: Tactic = { action: 'skill', windUpTicks: 30 };
const VOLLEY: Tactic = { action: 'volley', windUpTicks: 28 };

/** His lesson is the crowd: keep off his marks, and throw the men that he calls at him, since nothing else staggers him. */
export const XIAHOU: Stats = {
  ...BOSS,
  kind: 'xiahou',
  rank: 'boss',
  hp: 720,
  power: 1.5,
  points: 6000,
  escort: [GUARDSMAN, GUARDSMAN],
  ai: bossAi(50, CALL, VOLLEY, CHARGE, ARROW, CLEAVE),
  rage: {
    pace: 1.05,
    ai: bossAi(40, { ...VOLLEY, followUp: VOLLEY }, { ...CHARGE, followUp: CLEAVE }, CALL, {
      ...VOLLEY,
      followUp: ARROW,
    }),
    calls: [SPEARMAN, SHIELD_BEARER],
  },
};

export const moves = movesOf(
  { halfWidth: 27, height: 128, stepTicks: 10 },
  {
    attack: { swing: 'cut', ticks: [8, 5, 20], reach: 120, advance: 2 },
    bigAttack: { swing: 'smash', ticks: [14, 6, 34], reach: 150, advance: 3 },
    dash: { swing: 'charge', ticks: [12, 26, 32], reach: 70, advance: 9 },
    skill: { swing: 'shoot', ticks: [12, 6, 24] },
    volley: { swing: 'volley', ticks: [12, 6, 20], summons: 'volley' },
    call: { swing: 'call', ticks: [12, 14, 14], summons: 'escort' },
  },
);
