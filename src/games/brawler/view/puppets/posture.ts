import type { Pose } from '../../fighters/moves.ts';
import type { Action, Frame } from '../../rules/move.ts';
import { easeOut } from '../easing.ts';
import { BODIES } from './poses/bodies.ts';
import type { Style } from './poses/styles.ts';

/** A pose as plain numbers, so that any two can be mixed. */
export type Posture = Readonly<ReturnType<typeof numbersOf>>;

function numbersOf(style: Style, pose: Pose) {
  const { hip, lean, near, far, wind = 0, twist = 0, nod = 0 } = BODIES[pose];
  const arms = style[pose] ?? style.guard;
  const farHand = arms.far ?? [30, 0.8, 0];
  return {
    hipX: hip[0],
    hipHeight: hip[1],
    lean,
    wind,
    twist,
    nod,
    nearFootX: near[0],
    nearLift: near[1] ?? 0,
    nearTilt: near[2] ?? 0,
    farFootX: far[0],
    farLift: far[1] ?? 0,
    farTilt: far[2] ?? 0,
    nearArm: arms.near[0],
    nearStretch: arms.near[1],
    nearWeapon: arms.near[2],
    farArm: farHand[0],
    farStretch: farHand[1],
    farWeapon: farHand[2],
    slide: arms.slide ?? 0,
    onShaft: arms.far ? 0 : 1,
  };
}

const known = new Map<Style, Partial<Record<Pose, Posture>>>();

function postureOf(style: Style, pose: Pose): Posture {
  const postures = known.get(style) ?? known.set(style, {}).get(style)!;
  return (postures[pose] ??= numbersOf(style, pose));
}

/** Written out, since a loop over the keys would be a tenth of a frame's script. */
export function mixed(from: Posture, to: Posture, share: number): Posture {
  const mix = (one: number, other: number) => one + (other - one) * share;
  return {
    hipX: mix(from.hipX, to.hipX),
    hipHeight: mix(from.hipHeight, to.hipHeight),
    lean: mix(from.lean, to.lean),
    wind: mix(from.wind, to.wind),
    twist: mix(from.twist, to.twist),
    nod: mix(from.nod, to.nod),
    nearFootX: mix(from.nearFootX, to.nearFootX),
    nearLift: mix(from.nearLift, to.nearLift),
    nearTilt: mix(from.nearTilt, to.nearTilt),
    farFootX: mix(from.farFootX, to.farFootX),
    farLift: mix(from.farLift, to.farLift),
    farTilt: mix(from.farTilt, to.farTilt),
    nearArm: mix(from.nearArm, to.nearArm),
    nearStretch: mix(from.nearStretch, to.nearStretch),
    nearWeapon: mix(from.nearWeapon, to.nearWeapon),
    farArm: mix(from.farArm, to.farArm),
    farStretch: mix(from.farStretch, to.farStretch),
    farWeapon: mix(from.farWeapon, to.farWeapon),
    slide: mix(from.slide, to.slide),
    onShaft: mix(from.onShaft, to.onShaft),
  };
}

const LOOPS: ReadonlySet<Action> = new Set(['stand', 'move', 'run', 'stagger']);
const SUDDEN_POSES: ReadonlySet<Pose> = new Set([
  'flinch',
  'thrown',
  'smash-strike',
  'volley-strike',
  'leap-after',
]);
/** These are reached this many times sooner than the end of their frames. */
const PACES: Partial<Record<Pose, number>> = {
  lie: 8,
  kneel: 2,
  roll1: 3,
  spring: 2,
  'leap-strike': 2,
  'call-strike': 3,
};
/** What an action starts from, if not `guard`. */
const OPENINGS: Partial<Record<Action, Pose>> = { throw: 'grab', recover: 'bounce', down: 'lie' };
/** How far a held pose creeps toward the next, so that it is never dead still. */
const DRIFT = 0.15;

const smooth = (progress: number) => progress * progress * (3 - 2 * progress);

/** A blow, given or taken, shows in full at once, since hit-stop freezes it on its first tick. */
export const isSudden = ({ hit, shoots, throws, pose }: Frame<Pose>) =>
  Boolean(hit ?? shoots ?? throws) || SUDDEN_POSES.has(pose);

/** The posture at `progress`, from 0 to 1, through one frame of an action. */
export function postureAt(
  style: Style,
  action: Action,
  frames: readonly Frame<Pose>[],
  index: number,
  progress: number,
): Posture {
  const frame = frames[index]!;
  const own = postureOf(style, frame.pose);
  const next = postureOf(style, frames[(index + 1) % frames.length]!.pose);
  if (LOOPS.has(action))
    return mixed(own, next, action === 'stand' || action === 'stagger' ? smooth(progress) : progress);
  if (isSudden(frame)) return mixed(own, next, DRIFT * progress);
  if (frame.pose === 'kneel' && progress > 0.5)
    return mixed(own, postureOf(style, 'guard'), smooth(2 * progress - 1));

  const before = postureOf(style, frames[index - 1]?.pose ?? OPENINGS[action] ?? 'guard');
  const previous = index > 0 && isSudden(frames[index - 1]!) ? mixed(before, own, DRIFT) : before;
  const pace = PACES[frame.pose] ?? 1;
  return mixed(previous, own, (frame.pose === 'guard' ? smooth : easeOut)(Math.min(1, progress * pace)));
}
