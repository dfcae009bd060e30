import type { DifficultyRules } from './setup.ts';
import type { Brawl } from './state.ts';

/** With each wave of Survival, foes hit this much harder and rest less, and now and then one more may attack. */
const GROWTH = { damage: 0.07, haste: 0.05, wavesAToken: 7 } as const;
const TWO_HERO_BOSS_HP = 1.6;

/** The chosen difficulty, as a second hero and Survival's waves add to it. */
export function difficultyOf({ setup: { difficulty }, heroes, survival }: Brawl): DifficultyRules {
  const beaten = (survival?.wave ?? 1) - 1;
  if (beaten === 0 && heroes.length === 1) return difficulty;
  return {
    ...difficulty,
    tokens: difficulty.tokens + heroes.length - 1 + Math.floor(beaten / GROWTH.wavesAToken),
    damage: difficulty.damage * (1 + beaten * GROWTH.damage),
    rest: difficulty.rest / (1 + beaten * GROWTH.haste),
    bossHp: difficulty.bossHp * (heroes.length > 1 ? TWO_HERO_BOSS_HP : 1),
  };
}
