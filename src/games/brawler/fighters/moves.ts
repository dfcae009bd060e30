import { ATTACKS, type Attack, type Box, type Frame, type Moves } from '../rules/move.ts';

/** A way of striking. Each kind of weapon has its own poses for it. */
export type Swing =
  | 'cut'
  | 'smash'
  | 'dive'
  | 'charge'
  | 'sweep'
  | 'storm'
  | 'shoot'
  | 'heave'
  | 'low'
  | 'leap'
  | 'volley'
  | 'call';

type BodyPose =
  | 'guard'
  | 'breathe'
  | `${'walk' | 'run'}${1 | 2 | 3 | 4}`
  | 'rise'
  | 'float'
  | 'drop'
  | 'flinch'
  | 'reel'
  | 'thrown'
  | 'bounce'
  | 'lie'
  | 'kneel'
  | 'grab'
  | 'held'
  | 'nock'
  | `roll${1 | 2 | 3 | 4}`
  | `dizzy${1 | 2}`
  | 'spring'
  | 'raise';

/** The name of a keyframe. view/puppets/poses has the angles. */
export type Pose = BodyPose | `${Swing}-${'ready' | 'strike' | 'after'}` | `${'sweep' | 'low'}-behind`;

export interface Build {
  readonly halfWidth: number;
  readonly height: number;
  /** For each of the four frames of a walk. */
  readonly stepTicks: number;
}

export interface Blow {
  readonly swing: Swing;
  readonly ticks: readonly [windUp: number, active: number, recovery: number];
  /** Without one it has no hit box: it shoots, throws or summons. */
  readonly reach?: number;
  /** How far nearer or further it reaches, if not the usual 30 px. */
  readonly depthPx?: number;
  /** It cannot be rolled under, though its swing is a level one. */
  readonly reachesFloor?: true;
  readonly summons?: Frame['summons'];
  /** The reach of a second stroke, to the rear. */
  readonly behind?: number;
  /** Pixels forward in each active tick. */
  readonly advance?: number;
}

/** Where each swing's hit box starts, and its heights as shares of the fighter's. */
const SPANS: Partial<Record<Swing, Omit<Box, 'right'>>> = {
  cut: { left: 5, bottom: 0.15, top: 0.9 },
  smash: { left: 0, bottom: 0, top: 1.2 },
  dive: { left: 0, bottom: -0.45, top: 0.75 },
  charge: { left: -10, bottom: 0, top: 1.1 },
  sweep: { left: 0, bottom: 0, top: 1 },
  storm: { left: -40, bottom: 0, top: 1.4 },
  low: { left: 0, bottom: 0, top: 0.24 },
};

/** A sweep along the ground goes too far round to be side-stepped. */
export const LOW_SWEEP_DEPTH_PX = 70;
/** Under any level blade or arrow, but not a smash, a charge, a shield, a low sweep or a hazard. */
const ROLLING_SHARE = 0.08;

function hurtBox({ halfWidth, height }: Build, heightShare = 1): Box {
  return { left: -halfWidth, right: halfWidth, bottom: 0, top: Math.round(height * heightShare) };
}

function activeFrames(build: Build, blow: Blow): Frame<Pose>[] {
  const { swing, reach, behind, advance, summons, depthPx } = blow;
  const [, ticks] = blow.ticks;
  const pose = `${swing}-strike` as const;
  if (swing === 'shoot') return [{ ticks, pose, shoots: true }];
  if (swing === 'heave') return [{ ticks, pose, throws: true }];
  if (!reach) return [{ ticks, pose, summons }];
  const { left, bottom, top } = SPANS[swing]!;
  const heightAt = (share: number) => Math.round(share * build.height);
  const hit = { left, right: reach, bottom: blow.reachesFloor ? 0 : heightAt(bottom), top: heightAt(top) };
  if (!behind) return [{ ticks, pose, hit, advance, summons, depthPx }];
  const half = { ticks: ticks / 2, depthPx };
  return [
    { ...half, pose, hit, advance },
    {
      ...half,
      pose: swing === 'low' ? 'low-behind' : 'sweep-behind',
      hit: { ...hit, left: -behind, right: 0 },
    },
  ];
}

function framesOf(build: Build, blow: Blow): Frame<Pose>[] {
  const [windUp, , recovery] = blow.ticks;
  const followThrough = Math.ceil(recovery / 2);
  const frames: Frame<Pose>[] = [
    { ticks: windUp, pose: `${blow.swing}-ready` },
    ...activeFrames(build, blow),
    { ticks: followThrough, pose: `${blow.swing}-after` },
    { ticks: recovery - followThrough, pose: blow.swing === 'dive' ? 'drop' : 'guard' },
  ];
  return frames.map((frame) => (SAFE_POSES.has(frame.pose) ? frame : { ...frame, hurt: hurtBox(build) }));
}

/** A super, a throw and a leap cannot be interrupted. */
const SAFE_POSES: ReadonlySet<Pose> = new Set([
  'storm-ready',
  'storm-strike',
  'heave-ready',
  'heave-strike',
  'heave-after',
  'leap-strike',
]);

/** Every action. An attack that is left out is the same as `attack`. */
export function movesOf(build: Build, blows: { attack: Blow } & Partial<Record<Attack, Blow>>): Moves<Pose> {
  const open = (ticks: number, ...poses: Pose[]) =>
    poses.map((pose) => ({ ticks, pose, hurt: hurtBox(build) }));
  const attacks = ATTACKS.map((name) => [name, framesOf(build, blows[name] ?? blows.attack)]);
  return {
    stand: open(36, 'guard', 'breathe'),
    move: open(build.stepTicks, 'walk1', 'walk2', 'walk3', 'walk4'),
    run: open(build.stepTicks - 2, 'run1', 'run2', 'run3', 'run4'),
    jump: open(8, 'rise', 'float', 'drop').map((frame) => ({ ...frame, hurt: hurtBox(build, 0.9) })),
    ...(Object.fromEntries(attacks) as Record<Attack, Frame<Pose>[]>),
    grab: open(6, 'grab'),
    draw: [...open(22, 'nock'), ...open(6, 'shoot-ready')],
    roll: open(5, 'roll1', 'roll2', 'roll3', 'roll4').map((frame) => ({
      ...frame,
      hurt: hurtBox(build, ROLLING_SHARE),
    })),
    raise: open(12, 'raise'),
    stagger: open(16, 'dizzy1', 'dizzy2'),
    held: open(6, 'held'),
    recover: [
      { ticks: 8, pose: 'spring' },
      { ticks: 6, pose: 'kneel' },
    ],
    down: [{ ticks: 1, pose: 'lie' }],
    hurt: [...open(8, 'flinch'), ...open(6, 'reel', 'guard')],
    fall: [
      { ticks: 14, pose: 'thrown', hurt: { ...hurtBox(build, 0.6), left: -45, right: 45, bottom: -15 } },
      { ticks: 10, pose: 'bounce' },
      { ticks: 50, pose: 'lie' },
      { ticks: 16, pose: 'kneel' },
    ],
  };
}
