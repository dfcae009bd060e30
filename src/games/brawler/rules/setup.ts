import type { Attack, Moves } from './move.ts';
import type { Fighter, FighterKind, StageName } from './state.ts';

/** One attack that an enemy knows. */
export interface Tactic {
  readonly action: Attack;
  /** On normal difficulty. The others adjust it, but keep it from 24 to 36. */
  readonly windUpTicks: number;
  /** Made at once afterwards, with a wind-up of its own. */
  readonly followUp?: Tactic;
}

export interface EnemyAi {
  /** Used in turn, so that a player can learn the pattern. */
  readonly tactics: readonly [Tactic, ...Tactic[]];
  /** How far from the hero it waits. */
  readonly waitsAtPx: number;
  readonly restTicks: number;
  /** How long it takes to notice a hero behind it. */
  readonly turnTicks: number;
  /** Goes round to the hero's emptier side. */
  readonly flanks: boolean;
}

export interface Stats {
  readonly kind: FighterKind;
  readonly rank: Fighter['rank'];
  readonly hp: number;
  /** Multiples of the usual walk and the usual damage. */
  readonly pace: number;
  readonly power: number;
  readonly points: number;
  readonly ai?: EnemyAi;
  /** Stops light blows from the front, except while it strikes and recovers. */
  readonly guards?: true;
  /** Only a blow that costs spirit can stop its attack. */
  readonly hasSuperArmour?: true;
  /** What it becomes at half health, and who comes to help. */
  readonly rage?: { readonly ai: EnemyAi; readonly pace: number; readonly calls: readonly Stats[] };
}

export interface Entry {
  readonly stats: Stats;
  readonly x: number;
  readonly y: number;
  /** It enters once the hero's x is past this. */
  readonly triggerX: number;
  readonly locks: boolean;
}

export interface Stage {
  readonly name: StageName;
  readonly width: number;
  readonly start: { readonly x: number; readonly y: number };
  readonly queue: readonly Entry[];
  readonly jars: readonly { readonly x: number; readonly y: number; readonly holds: 'food' | 'spirit' }[];
  readonly keepsSpiritFull?: true;
}

export interface DifficultyRules {
  /** How many enemies may attack at once. */
  readonly tokens: number;
  /** Multiples of an enemy's damage and of its rest between attacks. */
  readonly damage: number;
  readonly rest: number;
  readonly extraWindUpTicks: number;
  /** A multiple of a boss's health. */
  readonly bossHp: number;
}

/** All the data that a brawl is played with. It never changes. */
export interface Setup {
  readonly stage: Stage;
  readonly hero: Stats;
  readonly difficulty: DifficultyRules;
  readonly moves: Readonly<Record<FighterKind, Moves>>;
  readonly seed: number;
  /** Enemies neither chase nor attack. */
  readonly still: boolean;
}

/** Everyone who may take the field. */
export const allStatsOf = ({ hero, stage }: Setup): Stats[] => [
  hero,
  ...stage.queue.flatMap(({ stats }) => [stats, ...(stats.rage?.calls ?? [])]),
];
