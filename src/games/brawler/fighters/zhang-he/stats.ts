import type { Stats, Tactic } from '../../rules/setup.ts';
import { BOSS, CALL, CHARGE, CUT, bossAi, staggering } from '../common-stats.ts';
import { movesOf } from '../moves.ts';
import { SHIELD_BEARER } from '../shield-bearer/stats.ts';

const LEAP: Tactic = { action: 'leap', windUpTicks: 28 };

/** His lesson is the throw: he parries from the front, so step aside from his charge and seize him as he reels. */
export const ZHANG_HE: Stats = {
  ...BOSS,
  kind: 'zhangHe',
  rank: 'boss',
  hp: 600,
  pace: 1,
  power: 1.6,
  points: 4000,
  guards: true,
  ai: bossAi(45, CUT, staggering(CHARGE), LEAP),
  rage: {
    pace: 1.15,
    ai: bossAi(35, CALL, { ...CHARGE, followUp: staggering(CHARGE) }, { ...LEAP, followUp: CUT }),
    calls: [SHIELD_BEARER],
  },
};

export const moves = movesOf(
  { halfWidth: 20, height: 135, stepTicks: 9 },
  {
    attack: { swing: 'cut', ticks: [8, 6, 16], reach: 170, advance: 2 },
    dash: { swing: 'charge', ticks: [12, 22, 8], reach: 110, advance: 9 },
    leap: { swing: 'leap', ticks: [12, 43, 26], summons: 'stomp' },
    call: { swing: 'call', ticks: [12, 14, 14], summons: 'rider' },
  },
);
