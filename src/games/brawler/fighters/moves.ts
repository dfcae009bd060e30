import type { Attack, Box, Frame, Moves } from '../rules/move.ts';

/** A way of striking. Each kind of weapon has its own poses for it. */
export type Swing = 'cut' | 'smash' | 'dive' | 'charge' | 'sweep' | 'storm' | 'shoot';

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
  | 'kneel';

/** The name of a keyframe. view/puppets/poses has the angles. */
export type Pose = BodyPose | `${Swing}-${'ready' | 'strike' | 'after'}` | 'sweep-behind';

export interface Build {
  readonly halfWidth: number;
  readonly height: number;
  /** For each of the four frames of a walk. */
  readonly stepTicks: number;
}

export interface Blow {
  readonly swing: Swing;
  readonly ticks: readonly [windUp: number, active: number, recovery: number];
  /** Without one, the blow shoots an arrow. */
  readonly reach?: number;
  /** The reach of a second stroke, to the rear. */
  readonly behind?: number;
  /** Pixels forward in each active tick. */
  readonly advance?: number;
}

/** Where each swing's hit box starts, and its heights as shares of the fighter's. */
const SPANS: Record<Swing, Omit<Box, 'right'>> = {
  cut: { left: 5, bottom: 0.15, top: 0.9 },
  smash: { left: 0, bottom: 0, top: 1.2 },
  dive: { left: 0, bottom: -0.45, top: 0.75 },
  charge: { left: -10, bottom: 0.1, top: 1.1 },
  sweep: { left: 0, bottom: 0, top: 1 },
  storm: { left: -40, bottom: 0, top: 1.4 },
  shoot: { left: 0, bottom: 0, top: 1 },
};

function hurtBox({ halfWidth, height }: Build, heightShare = 1): Box {
  return { left: -halfWidth, right: halfWidth, bottom: 0, top: Math.round(height * heightShare) };
}

function activeFrames(build: Build, blow: Blow): Frame<Pose>[] {
  const { swing, reach, behind, advance } = blow;
  const [, ticks] = blow.ticks;
  const pose = `${swing}-strike` as const;
  if (!reach) return [{ ticks, pose, shoots: true }];
  const { left, bottom, top } = SPANS[swing];
  const heightAt = (share: number) => Math.round(share * build.height);
  const hit = { left, right: reach, bottom: heightAt(bottom), top: heightAt(top) };
  if (!behind) return [{ ticks, pose, hit, advance }];
  return [
    { ticks: ticks / 2, pose, hit, advance },
    { ticks: ticks / 2, pose: 'sweep-behind', hit: { ...hit, left: -behind, right: 0 } },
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
  // A super cannot be interrupted before it has struck.
  const firstOpen = blow.swing === 'storm' ? frames.length - 2 : 0;
  return frames.map((frame, index) => (index < firstOpen ? frame : { ...frame, hurt: hurtBox(build) }));
}

/** All twelve actions. An attack that is left out is the same as `attack`. */
export function movesOf(build: Build, blows: { attack: Blow } & Partial<Record<Attack, Blow>>): Moves<Pose> {
  const open = (ticks: number, ...poses: Pose[]) =>
    poses.map((pose) => ({ ticks, pose, hurt: hurtBox(build) }));
  const attack = (name: Attack) => framesOf(build, blows[name] ?? blows.attack);
  return {
    stand: open(36, 'guard', 'breathe'),
    move: open(build.stepTicks, 'walk1', 'walk2', 'walk3', 'walk4'),
    run: open(build.stepTicks - 2, 'run1', 'run2', 'run3', 'run4'),
    jump: open(8, 'rise', 'float', 'drop').map((frame) => ({ ...frame, hurt: hurtBox(build, 0.9) })),
    attack: attack('attack'),
    bigAttack: attack('bigAttack'),
    jumpAttack: attack('jumpAttack'),
    dash: attack('dash'),
    skill: attack('skill'),
    super: attack('super'),
    hurt: [...open(8, 'flinch'), ...open(6, 'reel', 'guard')],
    fall: [
      { ticks: 14, pose: 'thrown' },
      { ticks: 10, pose: 'bounce' },
      { ticks: 50, pose: 'lie' },
      { ticks: 16, pose: 'kneel' },
    ],
  };
}
