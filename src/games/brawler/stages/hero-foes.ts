import { BOSS, CHARGE, CLEAVE, CUT, SOLDIER_AI, STORM, SWEEP, bossAi } from '../fighters/common-stats.ts';
import { SWORDSMAN } from '../fighters/swordsman/stats.ts';
import type { Stats } from '../rules/setup.ts';
import type { HeroKind } from '../rules/state.ts';

/** The other hero, who tests the player one blow at a time, and then two. */
export const rival = (hero: HeroKind): Stats => ({
  ...BOSS,
  kind: hero === 'huang' ? 'sun' : 'huang',
  rank: 'boss',
  hp: 320,
  power: 1.4,
  points: 3000,
  ai: bossAi(70, CUT, CHARGE, CLEAVE),
  rage: {
    pace: 1.05,
    ai: bossAi(55, { ...CUT, followUp: CLEAVE }, CHARGE, { ...CHARGE, followUp: CUT }),
    calls: [SWORDSMAN, SWORDSMAN],
  },
});

/** Fights alone, with the player's own best moves. */
export const shadow = (hero: HeroKind): Stats => ({
  ...BOSS,
  kind: hero,
  rank: 'shadow',
  hp: 380,
  points: 4000,
  ai: bossAi(55, CHARGE, SWEEP, STORM),
  rage: {
    pace: 1.2,
    ai: bossAi(40, { ...CHARGE, followUp: SWEEP }, STORM, { ...CHARGE, followUp: CHARGE }),
    calls: [],
  },
});

const SLOW_CUT = { ...CUT, windUpTicks: 32 };
const SLOW_CLEAVE = { ...CLEAVE, windUpTicks: 36 };

/** A hero, as met in the yard. */
export const sparringPartner = (hero: Stats): Stats => ({
  ...hero,
  pace: 0.7,
  power: 0.7,
  points: 500,
  ai: { ...SOLDIER_AI, restTicks: 100, tactics: [SLOW_CUT, SLOW_CLEAVE] },
});
