import type { Posture } from './posture.ts';

/** In the units of the art. Points are from the hip, with y down. */
export interface Bones {
  readonly neck: Point;
  readonly nearShoulder: Point;
  readonly farShoulder: Point;
  readonly halfHips: number;
  /** Each half of an arm, and of a leg. */
  readonly arm: number;
  readonly leg: number;
  /** From the ankle to the floor. */
  readonly sole: number;
}
export type Point = readonly [x: number, y: number];

/** From the point between the feet, with y down. */
export interface Joint {
  readonly x: number;
  readonly y: number;
  readonly degrees: number;
}
export type Skeleton = ReturnType<typeof skeletonOf>;

export const RADIANS = Math.PI / 180;
/** The length of leg that poses are written for. */
const POSED_LEG = 82;
const HANDS_APART = 36;

/** Takes `x` and `y` apart, since a pair for each of a frame's thousand calls would keep the collector busy. */
export function jointOn(parent: Joint, x: number, y: number, degrees = parent.degrees): Joint {
  const cos = Math.cos(parent.degrees * RADIANS);
  const sin = Math.sin(parent.degrees * RADIANS);
  return { x: parent.x + x * cos - y * sin, y: parent.y + x * sin + y * cos, degrees };
}

/** Two bones of one length, from `root` to as near `target` as they reach. An elbow bends by 1 and a knee by -1. */
function limb(root: Joint, target: Joint, length: number, bend: 1 | -1) {
  const dx = target.x - root.x;
  const dy = target.y - root.y;
  const hanging = Math.atan2(dy, dx) / RADIANS - 90;
  const splay = (bend * Math.acos(Math.min(1, Math.sqrt(dx * dx + dy * dy) / (2 * length)))) / RADIANS;
  const upper = { x: root.x, y: root.y, degrees: hanging + splay };
  const lower = jointOn(upper, 0, length, hanging - splay);
  return { upper, lower, end: jointOn(lower, 0, length, target.degrees) };
}

/** Feet and hands are placed first, and knees and elbows follow, so a planted foot stays on the floor. */
export function skeletonOf(bones: Bones, posture: Posture) {
  const legShare = (2 * bones.leg) / POSED_LEG;
  const placed = (x: number, height: number, degrees: number) => ({
    x: x * legShare,
    y: -bones.sole - height * legShare,
    degrees,
  });
  const torso = placed(posture.hipX, posture.hipHeight, posture.lean);
  const leg = (side: number, foot: Joint) =>
    limb(jointOn(torso, side * bones.halfHips, 4), foot, bones.leg, -1);
  const nearLeg = leg(-1, placed(posture.nearFootX, posture.nearLift, posture.nearTilt));
  const farLeg = leg(1, placed(posture.farFootX, posture.farLift, posture.farTilt));

  const reach = (shoulder: Joint, stretch: number, degrees: number) =>
    jointOn(shoulder, 2 * bones.arm * stretch, 0, degrees);
  const nearShoulder = jointOn(
    torso,
    bones.nearShoulder[0] + posture.twist,
    bones.nearShoulder[1],
    posture.nearArm,
  );
  const nearHand = reach(nearShoulder, posture.nearStretch, posture.nearWeapon);
  const nearArm = limb(nearShoulder, nearHand, bones.arm, 1);
  const farShoulder = jointOn(torso, ...bones.farShoulder, posture.farArm);
  const free = reach(farShoulder, posture.farStretch, posture.farWeapon);
  const shaft = jointOn(nearArm.end, HANDS_APART, 0);
  const farHand = {
    x: free.x + (shaft.x - free.x) * posture.onShaft,
    y: free.y + (shaft.y - free.y) * posture.onShaft,
    degrees: free.degrees,
  };
  const farArm = limb(farShoulder, farHand, bones.arm, 1);
  const skirtLean = posture.lean * (posture.lean < 0 ? 0.8 : 0.4);

  return {
    torso,
    head: jointOn(torso, ...bones.neck, posture.lean * 0.3 + posture.nod),
    skirt: { ...torso, degrees: (nearLeg.upper.degrees + farLeg.upper.degrees) * 0.15 + skirtLean },
    nearThigh: nearLeg.upper,
    nearShin: nearLeg.lower,
    nearFoot: nearLeg.end,
    farThigh: farLeg.upper,
    farShin: farLeg.lower,
    farFoot: farLeg.end,
    nearUpperArm: nearArm.upper,
    nearForearm: nearArm.lower,
    weapon: jointOn(nearArm.end, posture.slide, 0),
    farUpperArm: farArm.upper,
    farForearm: farArm.lower,
    farHand: farArm.end,
  };
}
