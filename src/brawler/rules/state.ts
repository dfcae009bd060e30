import type { Action } from './move.ts';

export const VIEW = { width: 800, height: 450 } as const;
export const FLOOR = { top: 250, bottom: 448 } as const;
export const TICK_MS = 1000 / 60;

export type HeroKind = 'huang' | 'sun';
export type FighterKind = HeroKind | 'swordsman' | 'spearman' | 'archer' | 'shieldBearer' | 'xiahou';
export type StageName = 'yard' | '1' | '2' | '3';
export type Difficulty = 'easy' | 'normal' | 'hard';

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
  /** Left with no hurt box, after getting up. */
  safeTicks: number;
  /** A boss below half health. */
  isEnraged: boolean;
}

export interface Thing extends Place {
  readonly id: number;
  readonly kind: 'jar' | 'food' | 'spirit' | 'arrow';
  readonly facing: 'left' | 'right';
}

export type BrawlEvent =
  | (Place & { readonly type: 'hit'; readonly weight: 'light' | 'heavy' | 'super'; readonly victim: number })
  | (Place & { readonly type: 'blocked' | 'broke' | 'collected' | 'landed' | 'jumped' | 'defeated' | 'shot' })
  | { readonly type: 'signalled' | 'swung' | 'enraged'; readonly fighter: number }
  | { readonly type: 'locked' | 'unlocked' | 'checkpoint' };

/** Plain data. */
export interface Brawl {
  readonly stage: StageName;
  readonly mapWidth: number;
  readonly difficulty: Difficulty;
  tick: number;
  /** While this is above 0, nothing moves. */
  hitStopTicks: number;
  /** `x` is the view's left edge. */
  readonly camera: { x: number; locked: boolean };
  /** The hero first. */
  fighters: Fighter[];
  things: Thing[];
  /** From 0 to 100. */
  spirit: number;
  lives: number;
  score: number;
  combo: number;
  /** The way on is open and the hero should take it. */
  showsGo: boolean;
  end: null | 'cleared' | 'defeated';
  /** What the latest tick did. */
  events: BrawlEvent[];
}
