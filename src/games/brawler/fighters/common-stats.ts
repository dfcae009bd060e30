import type { EnemyAi, Stats, Tactic } from '../rules/setup.ts';
import type { Build } from './moves.ts';

export const SOLDIER_BUILD: Build = { halfWidth: 20, height: 96, stepTicks: 9 };

export const SOLDIER_AI = { waitsAtPx: 140, restTicks: 45, turnTicks: 8, flanks: true };

/** An enemy with one attack and the usual AI, unless it says otherwise. */
export const soldier = (
  stats: Omit<Stats, 'rank' | 'ai'>,
  { windUpTicks = 28, ...ai }: Partial<EnemyAi & Pick<Tactic, 'windUpTicks'>> = {},
): Stats => ({
  ...stats,
  rank: 'plain',
  ai: { ...SOLDIER_AI, tactics: [{ action: 'attack', windUpTicks }], ...ai },
});

export const CUT: Tactic = { action: 'attack', windUpTicks: 30 };
export const CLEAVE: Tactic = { action: 'bigAttack', windUpTicks: 34 };
export const CHARGE: Tactic = { action: 'dash', windUpTicks: 34 };
export const SWEEP: Tactic = { action: 'skill', windUpTicks: 36 };
export const LOW_SWEEP: Tactic = { action: 'lowSweep', windUpTicks: 36 };
export const CALL: Tactic = { action: 'call', windUpTicks: 26 };
export const STORM: Tactic = { action: 'super', windUpTicks: 36 };

export const staggering = (tactic: Tactic): Tactic => ({ ...tactic, staggers: true });

export const bossAi = (restTicks: number, ...tactics: EnemyAi['tactics']): EnemyAi => ({
  tactics,
  waitsAtPx: 190,
  restTicks,
  turnTicks: 10,
  flanks: false,
});

export const BOSS = { pace: 0.85, power: 1.1, bulk: 4, hasSuperArmour: true } as const;
