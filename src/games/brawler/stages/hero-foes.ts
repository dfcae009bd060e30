import { ARCHER, SHIELD_BEARER, SPEARMAN, SWORDSMAN } from '../fighters/common-stats.ts';
import type { Mind, Tactic, Troop } from '../rules/setup.ts';
import type { HeroKind } from '../rules/state.ts';

const CUT: Tactic = { action: 'attack', windUpTicks: 30 };
const CLEAVE: Tactic = { action: 'bigAttack', windUpTicks: 34 };
const CHARGE: Tactic = { action: 'dash', windUpTicks: 34 };
const SWEEP: Tactic = { action: 'skill', windUpTicks: 36 };
const VOLLEY: Tactic = { action: 'skill', windUpTicks: 30 };
const STORM: Tactic = { action: 'super', windUpTicks: 36 };

const duellist = (restTicks: number, ...tactics: Mind['tactics']): Mind => ({
  tactics,
  waitsAtPx: 190,
  restTicks,
  turnTicks: 10,
  flanks: false,
});

const BOSS = { pace: 0.85, power: 1.1, isSteadfast: true } as const;

/** The other hero, who tests the player one blow at a time, and then two. */
export const rival = (hero: HeroKind): Troop => ({
  ...BOSS,
  kind: hero === 'huang' ? 'sun' : 'huang',
  rank: 'boss',
  hp: 320,
  power: 1.4,
  bounty: 3000,
  mind: duellist(70, CUT, CHARGE, CLEAVE),
  rage: {
    pace: 1.05,
    mind: duellist(55, { ...CUT, followUp: CLEAVE }, CHARGE, { ...CHARGE, followUp: CUT }),
    calls: [SWORDSMAN, SWORDSMAN],
  },
});

/** Fights alone, with the player's own best moves. */
export const shadow = (hero: HeroKind): Troop => ({
  ...BOSS,
  kind: hero,
  rank: 'shadow',
  hp: 380,
  bounty: 4000,
  mind: duellist(55, CHARGE, SWEEP, STORM),
  rage: {
    pace: 1.2,
    mind: duellist(40, { ...CHARGE, followUp: SWEEP }, STORM, { ...CHARGE, followUp: CHARGE }),
    calls: [],
  },
});

export const XIAHOU: Troop = {
  ...BOSS,
  kind: 'xiahou',
  rank: 'boss',
  hp: 460,
  power: 1.4,
  bounty: 6000,
  mind: duellist(55, CLEAVE, CHARGE, VOLLEY),
  rage: {
    pace: 1.05,
    mind: duellist(
      45,
      { ...CHARGE, followUp: CLEAVE },
      { ...VOLLEY, followUp: VOLLEY },
      { ...CLEAVE, followUp: CHARGE },
    ),
    calls: [SPEARMAN, SHIELD_BEARER, ARCHER],
  },
};
