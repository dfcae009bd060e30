import type { Controls } from './controls.ts';
import type { Weight } from './damage.ts';
import type { Tally } from './grade.ts';
import type { Lesson, LessonMove } from './lesson.ts';
import type { Action } from './move.ts';
import type { HazardPlan, Setup, Tactic, Stats } from './setup.ts';

export const VIEW = { width: 800, height: 450 } as const;
export const FLOOR = { top: 250, bottom: 448 } as const;
export const TICK_MS = 1000 / 60;

/** Links and saves hold these names. */
export const HERO_NAMES = ['huang', 'sun'] as const;
export const STAGE_NAMES = ['yard', '1', '2', '3', 'survival'] as const;
export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export const PARTNER_NAMES = ['human', 'bot'] as const;
export const BOON_NAMES = [
  'thunder',
  'millstone',
  'feast',
  'hawk',
  'bull',
  'juggler',
  'thrift',
  'lastStand',
  'acrobat',
  'fan',
  'bramble',
  'whetstone',
  'rations',
  'warDrum',
  'secondWind',
] as const;
export type BoonName = (typeof BOON_NAMES)[number];
export type HeroKind = (typeof HERO_NAMES)[number];
export type StageName = (typeof STAGE_NAMES)[number];
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];
export type Partner = (typeof PARTNER_NAMES)[number];

export const otherHero = (hero: HeroKind): HeroKind => (hero === 'huang' ? 'sun' : 'huang');
/** A name in the table of fighters/index.ts. */
export type FighterKind = string;

export interface Place {
  x: number;
  y: number;
  /** Above the floor. */
  height: number;
}

export interface Fighter extends Place {
  readonly id: number;
  readonly kind: FighterKind;
  readonly team: 'hero' | 'enemy';
  /** A `shadow` is a boss too, drawn as a silhouette of its kind. */
  readonly rank: 'plain' | 'boss' | 'shadow';
  readonly maxHp: number;
  hp: number;
  facing: 'left' | 'right';
  action: Action;
  /** The frame of the action, the ticks spent in it, and how many it lasts, which for an enemy's wind-up is more than its table says. */
  frame: number;
  frameTicks: number;
  frameLength: number;
  /** How much longer it cannot be hit, after getting up. */
  safeTicks: number;
  /** Blows taken in the air since it was knocked off its feet. */
  juggles: number;
  /** A boss below half health. */
  isEnraged: boolean;
}

/** What an enemy means to do. */
export interface Intent {
  /** The hero that it is after, as an index into `heroes`. */
  target: number;
  /** Held only with an attack token: the attack that it is closing in for, or making. */
  tactic: Tactic | null;
  /** Counts down to when it may attack again. Below 0, it says how long it has waited. */
  restTicks: number;
  /** Where it waits, measured from the hero, and for how much longer. */
  post: { x: number; y: number; ticks: number };
  /** How long it has had its back to the hero. */
  turnedTicks: number;
  attacksMade: number;
}

/** A fighter, with what only the rules need. */
export interface Actor extends Fighter {
  stats: Stats;
  actionTicks: number;
  /** Added to the wind-up in the move table. */
  extraWindUpTicks: number;
  /** Pixels in each tick: upward, and along the floor when struck, rolling or leaping. */
  rise: number;
  drift: { x: number; y: number };
  /** Whom this swing, or this thrown body, has met, and whether it hurt any of them. */
  struck: number[];
  hasLanded: boolean;
  /** While it is held: it can be thrown, as a boss can only if it was staggered. */
  isHelpless: boolean;
  /** The id of the hero who threw it, while it flies. */
  thrownBy: number | null;
  /** Has come well inside the view. */
  hasEntered: boolean;
  readonly intent: Intent;
}

/** A hero's `id` is its index in `heroes`. */
export interface Hero extends Actor {
  /** From 0 to 100. */
  spirit: number;
  readonly controls: Controls;
  /** The id of the foe in its grip. */
  holding: number | null;
  /** How long it has pushed into a foe. Below 0 after one has broken free, when it passes through them. */
  pushTicks: number;
  /** While it is `down`: the ticks left before that costs a life, and those spent by its partner in raising it. */
  downTicks: number;
  raisedTicks: number;
}

export interface Item extends Place {
  readonly id: number;
  readonly kind: 'jar' | 'food' | 'spirit' | 'arrow';
  readonly facing: 'left' | 'right';
  /** What a jar breaks into. */
  readonly holds?: 'food' | 'spirit';
  readonly shot?: Shot;
}

/** What an arrow carries. */
export interface Shot {
  /** The id of the hero who shot it, if a hero did. */
  readonly by: number | null;
  readonly damage: number;
  /** From a fully drawn bow: it knocks down, and flies on. */
  readonly pierces: boolean;
  readonly struck: number[];
}

export type HazardKind = 'log' | 'shockwave' | 'rider' | 'volley' | 'stomp';

/** Covers the floor for `halfWidth` and `halfDepth` round its place, up to the height `top`. */
export interface Hazard extends Place {
  readonly id: number;
  readonly kind: HazardKind;
  readonly facing: 'left' | 'right';
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly top: number;
  /** It is only a warning until `ticks`, its age, reaches `warningTicks`. */
  ticks: number;
  readonly warningTicks: number;
  /** The id of the hero whose boon set it off. Then it harms only foes. */
  readonly by: number | null;
  readonly struck: number[];
}

export interface Survival {
  /** The wave being fought or just beaten, from 1. */
  wave: number;
  /** Taken so far. They serve both heroes. */
  readonly boons: BoonName[];
  /** Three between waves, until an input takes one. Otherwise empty. */
  offer: readonly BoonName[];
}

type PlaceEvent = 'blocked' | 'broke' | 'collected' | 'landed' | 'jumped' | 'defeated' | 'shot' | 'rebounded';
type FoeEvent = 'signalled' | 'enraged' | 'staggered' | 'brokeFree';
type HeroEvent = 'grabbed' | 'threw' | 'drewBow' | 'rolled' | 'recovered' | 'downed' | 'raised' | 'lostLife';

export type BrawlEvent =
  | (Place & {
      readonly type: 'hit';
      readonly weight: Weight;
      readonly victim: number;
      /** The id of the hero who dealt it, if a hero did. */
      readonly by: number | null;
      /** The way that it drives the victim along x: 1 or -1. */
      readonly toward: number;
      /** Which blow of a juggle this is, or 0. */
      readonly juggle: number;
    })
  | (Place & { readonly type: PlaceEvent })
  | { readonly type: 'swung' | FoeEvent | HeroEvent; readonly fighter: number }
  | { readonly type: 'warned' | 'unleashed'; readonly hazard: Hazard }
  | { readonly type: 'learnt'; readonly move: LessonMove }
  | { readonly type: 'locked' | 'unlocked' | 'checkpoint' | 'waveBegan' | 'offered' | 'tookBoon' };

/** The whole state of a fight. */
export interface Brawl {
  readonly stage: StageName;
  readonly mapWidth: number;
  tick: number;
  /** While this is above 0, nothing moves. */
  hitStopTicks: number;
  /** `x` is the view's left edge. */
  readonly camera: { x: number; locked: boolean };
  /** Player one, and any partner. */
  readonly heroes: readonly [Hero, ...Hero[]];
  /** The heroes first. */
  readonly fighters: [Hero, ...Actor[]];
  items: Item[];
  hazards: Hazard[];
  /** The heroes share these three. */
  lives: number;
  score: number;
  combo: number;
  /** No enemy is left here, so the GO sign points onward. */
  showsGo: boolean;
  /** What the stage's grade is made from. */
  readonly tally: Tally;
  /** Each only in its own stage. */
  readonly survival: Survival | null;
  readonly lesson: Lesson | null;
  end: null | 'cleared' | 'defeated';
  /** What the latest tick did. */
  events: BrawlEvent[];
  readonly setup: Setup;
  /** How many of the stage's waves have come, and how long ago the latest did. */
  waves: number;
  waveTicks: number;
  /** What the latest wave brought with it. */
  hazardPlan: HazardPlan | null;
  /** How many camera locks have begun. Play resumes from the latest. */
  lock: number;
  /** Left before the combo lapses. */
  comboTicks: number;
  /** Since the last enemy went. */
  clearTicks: number;
  nextId: number;
  randomState: readonly number[];
}
