import type { Attack, Moves } from './move.ts';
import type { Brawl, Fighter, FighterKind, Partner, StageName } from './state.ts';

/** One attack that an enemy knows. */
export interface Tactic {
  readonly action: Attack;
  /** On normal difficulty. The others adjust it, but keep it from 24 to 36. */
  readonly windUpTicks: number;
  /** Made at once afterwards, with a wind-up of its own. */
  readonly followUp?: Tactic;
  /** Leaves it reeling, and open to a grab. */
  readonly staggers?: true;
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
  /** For beating it. With none, blows on it score nothing either. */
  readonly points: number;
  readonly ai?: EnemyAi;
  /** Multiplies the damage of being thrown: the more armour, the harder the fall. */
  readonly bulk?: number;
  /** Multiplies the damage of every blow that it takes. */
  readonly frailty?: number;
  /** In this action it takes half damage, and a light blow does not stop it. */
  readonly bracesIn?: Attack;
  /** What only this hero can do: draw a bow, or cancel a blow into a roll. */
  readonly talent?: 'shoot' | 'roll';
  /** Stops blows from the front that cost no spirit, except while it strikes and recovers. */
  readonly guards?: true;
  /** Only a blow that costs spirit can stop its attack. */
  readonly hasSuperArmour?: true;
  /** Who answer its call, as far as they are not already there. */
  readonly escort?: readonly Stats[];
  /** What it becomes at half health, and who comes to help. */
  readonly rage?: { readonly ai: EnemyAi; readonly pace: number; readonly calls: readonly Stats[] };
}

export interface Foe {
  readonly stats: Stats;
  /** A place on the map, or the side of the view that it runs in from. */
  readonly x: number | 'left' | 'right';
  readonly y: number;
}

/** Goes through its kinds once, and then round again for as long as foes remain. */
export interface HazardPlan {
  readonly kinds: readonly ('log' | 'rider' | 'volley')[];
  readonly everyTicks: number;
}

export interface Wave {
  /** It comes once the heroes are past this. Without one, it follows the last wave within the same lock. */
  readonly triggerX?: number;
  readonly locks: boolean;
  readonly foes: readonly Foe[];
  /** Those who come as well, against two heroes. */
  readonly reserves?: readonly Foe[];
  readonly hazards?: HazardPlan;
}

export interface Stage {
  readonly name: StageName;
  readonly width: number;
  readonly start: { readonly x: number; readonly y: number };
  readonly waves: readonly Wave[];
  readonly jars: readonly { readonly x: number; readonly y: number; readonly holds: 'food' | 'spirit' }[];
  /** Runs on each tick after the last of `waves`, while no foe is left: it ends the stage, or sends more. */
  readonly whenClear: (brawl: Brawl) => void;
  /** Whom `whenClear` may send. */
  readonly laterFoes?: readonly Stats[];
  /** The time that earns top marks, in a stage that is graded. */
  readonly parTicks?: number;
  /** Spirit stays full, no life is lost, and the moves are ticked off as they are done. */
  readonly isLesson?: true;
  /** One life, in one arena. */
  readonly isSurvival?: true;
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
  /** Otherwise any blow that knocks down gets through a guard. */
  readonly guardsStopHeavyBlows: boolean;
}

/** All the data that a brawl is played with. It never changes. */
export interface Setup {
  readonly stage: Stage;
  readonly heroes: readonly [Stats, ...Stats[]];
  /** Who plays the second hero. The rules treat both alike. */
  readonly partner?: Partner;
  readonly difficulty: DifficultyRules;
  readonly moves: Readonly<Record<FighterKind, Moves>>;
  readonly seed: number;
  /** Enemies neither chase nor attack. */
  readonly still: boolean;
}

/** Everyone who may take the field. */
export function allStatsOf({ heroes, stage }: Setup): Stats[] {
  const foes = stage.waves.flatMap((wave) =>
    [...wave.foes, ...(wave.reserves ?? [])].map(({ stats }) => stats),
  );
  return [...heroes, ...foes, ...(stage.laterFoes ?? [])].flatMap((stats) => [
    stats,
    ...(stats.escort ?? []),
    ...(stats.rage?.calls ?? []),
  ]);
}
