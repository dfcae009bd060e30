import type { Controls } from './controls.ts';
import type { Weight } from './damage.ts';
import type { Action } from './move.ts';
import type { Setup, Tactic, Stats } from './setup.ts';

export const VIEW = { width: 800, height: 450 } as const;
export const FLOOR = { top: 250, bottom: 448 } as const;
export const TICK_MS = 1000 / 60;

/** Links and saves hold these names. */
export const HERO_NAMES = ['huang', 'sun'] as const;
export const STAGE_NAMES = ['yard', '1', '2', '3'] as const;
export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type HeroKind = (typeof HERO_NAMES)[number];
export type StageName = (typeof STAGE_NAMES)[number];
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];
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
  /** A boss below half health. */
  isEnraged: boolean;
}

/** What an enemy means to do. */
export interface Intent {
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
  /** Pixels in each tick: upward, and along the floor when struck. */
  rise: number;
  drift: number;
  /** Whom this swing has met, and whether it hurt any of them. */
  struck: number[];
  hasLanded: boolean;
  /** Has come well inside the view. */
  hasEntered: boolean;
  readonly intent: Intent;
}

export interface Item extends Place {
  readonly id: number;
  readonly kind: 'jar' | 'food' | 'spirit' | 'arrow';
  readonly facing: 'left' | 'right';
  /** What a jar breaks into. */
  readonly holds?: 'food' | 'spirit';
  /** The health that an arrow takes. */
  readonly damage?: number;
}

export type BrawlEvent =
  | (Place & { readonly type: 'hit'; readonly weight: Weight; readonly victim: number })
  | (Place & { readonly type: 'blocked' | 'broke' | 'collected' | 'landed' | 'jumped' | 'defeated' | 'shot' })
  | { readonly type: 'signalled' | 'swung' | 'enraged'; readonly fighter: number }
  | { readonly type: 'locked' | 'unlocked' | 'checkpoint' };

/** The whole state of a fight, as plain data. */
export interface Brawl {
  readonly stage: StageName;
  readonly mapWidth: number;
  tick: number;
  /** While this is above 0, nothing moves. */
  hitStopTicks: number;
  /** `x` is the view's left edge. */
  readonly camera: { x: number; locked: boolean };
  /** The hero first. */
  fighters: [Actor, ...Actor[]];
  items: Item[];
  /** From 0 to 100. */
  spirit: number;
  lives: number;
  score: number;
  combo: number;
  /** No enemy is left here, so the GO sign points onward. */
  showsGo: boolean;
  end: null | 'cleared' | 'defeated';
  /** What the latest tick did. */
  events: BrawlEvent[];
  readonly setup: Setup;
  readonly controls: Controls;
  /** The next entry of the spawn queue, and the one that play resumes from. */
  place: number;
  savedPlace: number;
  /** Left before the combo lapses. */
  comboTicks: number;
  /** Since the last enemy of the stage went. */
  victoryTicks: number;
  nextId: number;
  randomState: readonly number[];
}
