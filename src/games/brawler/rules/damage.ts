import type { Attack } from './move.ts';
import type { Actor, Brawl } from './state.ts';

export type Weight = 'light' | 'heavy' | 'super';

export const FULL_SPIRIT = 100;

/** `spirit` is what a hero gains for each blow landed, and `cost` what the attack takes. */
export const ATTACK_TABLE: Readonly<
  Record<Attack, { weight: Weight; damage: number; spirit: number; cost: number }>
> = {
  attack: { weight: 'light', damage: 6, spirit: 2, cost: 0 },
  bigAttack: { weight: 'heavy', damage: 12, spirit: 4, cost: 0 },
  jumpAttack: { weight: 'heavy', damage: 11, spirit: 3, cost: 0 },
  dash: { weight: 'heavy', damage: 10, spirit: 3, cost: 0 },
  skill: { weight: 'heavy', damage: 20, spirit: 0, cost: FULL_SPIRIT / 4 },
  super: { weight: 'super', damage: 50, spirit: 0, cost: FULL_SPIRIT },
};

/** No one blow takes more of a hero's health than this, before the difficulty. */
const MOST_ENEMY_DAMAGE = 22;

export function damageOf(brawl: Brawl, attacker: Actor, attack: Attack): number {
  const damage = ATTACK_TABLE[attack].damage * attacker.stats.power;
  if (attacker.team === 'hero') return Math.round(damage);
  return Math.round(Math.min(damage, MOST_ENEMY_DAMAGE) * brawl.setup.difficulty.damage);
}

export const canAfford = (brawl: Brawl, attack: Attack): boolean => brawl.spirit >= ATTACK_TABLE[attack].cost;

export function addSpirit(brawl: Brawl, amount: number): void {
  if (!brawl.setup.stage.keepsSpiritFull) brawl.spirit = Math.min(FULL_SPIRIT, brawl.spirit + amount);
}
