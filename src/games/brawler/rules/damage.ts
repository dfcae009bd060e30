import { difficultyOf } from './difficulty.ts';
import type { Attack } from './move.ts';
import type { Actor, Brawl, Hero } from './state.ts';

export type Weight = 'light' | 'heavy' | 'super';

/** `piercing` is an arrow from a fully drawn bow, and `body` a thrown foe that hits another. */
export type BlowKind = Attack | 'piercing' | 'body' | 'roll' | 'hazard';

export const FULL_SPIRIT = 100;

/** `spirit` is what a hero gains for each blow landed, and `cost` what the attack takes. */
const blow = (weight: Weight, damage: number, spirit = 0, cost = 0) => ({ weight, damage, spirit, cost });

const HAZARD = blow('heavy', 14);

export const BLOWS: Readonly<Record<BlowKind, ReturnType<typeof blow>>> = {
  attack: blow('light', 6, 2),
  bigAttack: blow('heavy', 12, 4),
  jumpAttack: blow('heavy', 11, 3),
  dash: blow('heavy', 10, 3),
  skill: blow('heavy', 20, 0, FULL_SPIRIT / 4),
  super: blow('super', 50, 0, FULL_SPIRIT),
  throw: blow('heavy', 26, 5),
  body: blow('heavy', 18, 3),
  shoot: blow('light', 6, 1),
  piercing: blow('heavy', 13, 3),
  roll: blow('heavy', 8, 2),
  lowSweep: blow('heavy', 9),
  hazard: HAZARD,
  // These three do their harm through the hazards that they set off.
  leap: HAZARD,
  volley: HAZARD,
  call: HAZARD,
};

/** No one blow takes more of a hero's health than this, before the difficulty. */
const MOST_ENEMY_DAMAGE = 22;

/** A hazard has no attacker. */
export function damageOf(brawl: Brawl, kind: BlowKind, attacker?: Actor): number {
  const damage = BLOWS[kind].damage * (attacker?.stats.power ?? 1);
  if (attacker?.team === 'hero') return Math.round(damage);
  return Math.round(Math.min(damage, MOST_ENEMY_DAMAGE) * difficultyOf(brawl).damage);
}

export const canAfford = (hero: Hero, attack: Attack): boolean => hero.spirit >= BLOWS[attack].cost;

export function addSpirit(brawl: Brawl, hero: Hero, amount: number): void {
  if (!brawl.setup.stage.isLesson) hero.spirit = Math.min(FULL_SPIRIT, hero.spirit + amount);
}

export function heal(hero: Hero, hp: number): void {
  if (hero.hp > 0) hero.hp = Math.min(hero.maxHp, hero.hp + hp);
}
