import type { HazardKind } from './state.ts';

export const ATTACKS = [
  'attack',
  'bigAttack',
  'jumpAttack',
  'dash',
  'skill',
  'super',
  'throw',
  'shoot',
  'lowSweep',
  'leap',
  'volley',
  'call',
] as const;
export const ACTIONS = [
  'stand',
  'move',
  'run',
  'jump',
  ...ATTACKS,
  'grab',
  'draw',
  'roll',
  'raise',
  'hurt',
  'stagger',
  'held',
  'fall',
  'recover',
  'down',
] as const;
export type Attack = (typeof ATTACKS)[number];
export type Action = (typeof ACTIONS)[number];

/** In pixels from the feet of a fighter who faces right. `bottom` and `top` are heights above them. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** One keyframe. The rules ignore its pose, and the view eases toward it. */
export interface Frame<Pose = unknown> {
  readonly ticks: number;
  /** Without one, the fighter cannot be hit. */
  readonly hurt?: Box;
  readonly hit?: Box;
  /** How far nearer or further `hit` reaches, if not the usual 30 px. */
  readonly depthPx?: number;
  /** Pixels forward in each tick. */
  readonly advance?: number;
  /** As the frame begins, it shoots an arrow, lets fly the foe that is held, or brings on a hazard or its escort. */
  readonly shoots?: true;
  readonly throws?: true;
  readonly summons?: HazardKind | 'escort';
  readonly pose: Pose;
}

/**
 * `stand`, `move`, `run` and `stagger` loop. `jump` is three frames: rising, at the top, and falling. `fall`
 * is four: in the air, bouncing, lying, and getting up. The rules choose among those by what is happening.
 * `grab`, `held`, `draw`, `raise` and `down` stay on their last frame until something ends them.
 * In an attack, the frames before the first that strikes are its wind-up.
 */
export type Moves<Pose = unknown> = Readonly<Record<Action, readonly Frame<Pose>[]>>;
