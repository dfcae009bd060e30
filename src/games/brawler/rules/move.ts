export const ATTACKS = ['attack', 'bigAttack', 'jumpAttack', 'dash', 'skill', 'super'] as const;
export const ACTIONS = ['stand', 'move', 'run', 'jump', ...ATTACKS, 'hurt', 'fall'] as const;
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
  /** Pixels forward in each tick. */
  readonly advance?: number;
  /** Shoots an arrow as the frame begins. */
  readonly shoots?: true;
  readonly pose: Pose;
}

/**
 * `stand`, `move` and `run` loop. `jump` is three frames: rising, at the top, and falling. `fall` is
 * four: in the air, bouncing, lying, and getting up. The rules choose among those by what is
 * happening. In an attack, the frames before the first `hit` or `shoots` are its wind-up.
 */
export type Moves<Pose = unknown> = Readonly<Record<Action, readonly Frame<Pose>[]>>;
