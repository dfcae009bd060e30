import type { Mind, Troop } from '../rules/setup.ts';
import type { HeroKind } from '../rules/state.ts';

/** Huang Zhong's moves are slower, so they hit harder. */
export const HEROES: Readonly<Record<HeroKind, Troop>> = {
  huang: { kind: 'huang', rank: 'plain', hp: 100, pace: 1, power: 1.2, bounty: 0 },
  sun: { kind: 'sun', rank: 'plain', hp: 100, pace: 1, power: 1, bounty: 0 },
};

const FOOT_SOLDIER: Mind = {
  tactics: [{ action: 'attack', windUpTicks: 28 }],
  waitsAtPx: 150,
  restTicks: 70,
  turnTicks: 8,
  flanks: true,
};

/** Comes from both sides, so keep them in front. */
export const SWORDSMAN: Troop = {
  kind: 'swordsman',
  rank: 'plain',
  hp: 42,
  pace: 0.75,
  power: 1.2,
  bounty: 200,
  mind: FOOT_SOLDIER,
};

/** Strikes from beyond a hero's reach, so come at him from above or below. */
export const SPEARMAN: Troop = {
  ...SWORDSMAN,
  kind: 'spearman',
  hp: 48,
  pace: 0.6,
  power: 1.6,
  bounty: 300,
  mind: { ...FOOT_SOLDIER, tactics: [{ action: 'attack', windUpTicks: 32 }], waitsAtPx: 205, turnTicks: 20 },
};

/** Keeps away and is frail, so run him down. */
export const ARCHER: Troop = {
  ...SWORDSMAN,
  kind: 'archer',
  hp: 24,
  pace: 0.7,
  power: 1.3,
  bounty: 300,
  mind: {
    tactics: [{ action: 'attack', windUpTicks: 34 }],
    waitsAtPx: 340,
    restTicks: 130,
    turnTicks: 8,
    flanks: false,
  },
};

/** Slow to turn, so get behind him, or use a heavy blow. */
export const SHIELD_BEARER: Troop = {
  ...SWORDSMAN,
  kind: 'shieldBearer',
  hp: 54,
  pace: 0.5,
  power: 1.4,
  bounty: 400,
  guards: true,
  mind: { ...FOOT_SOLDIER, waitsAtPx: 110, restTicks: 90, turnTicks: 50, flanks: false },
};

/** A hero, as met in the yard. */
export const sparringPartner = (kind: HeroKind): Troop => ({
  ...HEROES[kind],
  pace: 0.7,
  power: 0.7,
  bounty: 500,
  mind: {
    ...FOOT_SOLDIER,
    tactics: [
      { action: 'attack', windUpTicks: 32 },
      { action: 'bigAttack', windUpTicks: 36 },
    ],
    restTicks: 100,
  },
});
