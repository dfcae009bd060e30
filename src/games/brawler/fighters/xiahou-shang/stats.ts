import type { Stats } from '../../rules/setup.ts';
import { BOSS, CALL, CLEAVE, CUT, LOW_SWEEP, bossAi, staggering } from '../common-stats.ts';
import { LOW_SWEEP_DEPTH_PX, movesOf } from '../moves.ts';
import { SWORDSMAN } from '../swordsman/stats.ts';

const SLAM = staggering({ ...CLEAVE, windUpTicks: 36 });

/** His lesson is the jump: nearly all that he does comes along the ground. */
export const XIAHOU_SHANG: Stats = {
  ...BOSS,
  kind: 'xiahouShang',
  rank: 'boss',
  hp: 540,
  pace: 0.7,
  power: 1.5,
  points: 3000,
  ai: bossAi(55, LOW_SWEEP, CUT, SLAM),
  rage: {
    pace: 0.9,
    ai: bossAi(45, CALL, { ...CUT, followUp: LOW_SWEEP }, { ...LOW_SWEEP, followUp: SLAM }),
    calls: [SWORDSMAN, SWORDSMAN],
  },
};

export const moves = movesOf(
  { halfWidth: 30, height: 118, stepTicks: 11 },
  {
    attack: { swing: 'cut', ticks: [8, 5, 24], reach: 120, advance: 2 },
    bigAttack: { swing: 'smash', ticks: [14, 6, 16], summons: 'shockwave' },
    lowSweep: { swing: 'low', ticks: [12, 12, 32], reach: 170, behind: 170, depthPx: LOW_SWEEP_DEPTH_PX },
    call: { swing: 'call', ticks: [12, 14, 14], summons: 'log' },
  },
);
