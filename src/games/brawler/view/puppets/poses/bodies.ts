import type { Pose } from '../../../fighters/moves.ts';

/** In the units of the art, for legs 82 long. Angles are degrees, clockwise. */
export interface Body {
  /** `height` is above the ankle of a planted foot. */
  readonly hip: readonly [x: number, height: number];
  readonly lean: number;
  readonly near: Foot;
  readonly far: Foot;
  /** How far capes, plumes and hair fly up. */
  readonly wind?: number;
  /** Brings the near shoulder forward, behind a blow. */
  readonly twist?: number;
  /** Added to the head's share of the lean. */
  readonly nod?: number;
  /** Faces the other way, as a paper puppet does: all at once. */
  readonly isTurned?: true;
}
type Foot = readonly [x: number, lift?: number, tilt?: number];

const GUARD: Body = { hip: [-2, 75], lean: 4, near: [-28], far: [28] };
const LUNGE: Body = { hip: [6, 58], lean: 20, near: [-58, 5, 24], far: [52], wind: 32, twist: 16 };
const DEEP: Body = { hip: [12, 46], lean: 32, near: [-60, 6, 30], far: [58], wind: 48, twist: 18 };
const COILED: Body = { hip: [-14, 64], lean: -12, near: [-40], far: [36], wind: -8, twist: -4 };
const TUCKED: Body = { hip: [0, 80], lean: 12, near: [-18, 34, 40], far: [22, 40, 10], wind: 20 };
const AIMING: Body = { hip: [-4, 68], lean: -4, near: [-40], far: [36], nod: 3 };
const SKYWARD: Body = { hip: [-2, 62], lean: -22, near: [-44], far: [44], wind: -6, nod: -26 };
const CROUCHED: Body = { hip: [10, 30], lean: 40, near: [-70, 6, 40], far: [50], wind: 56, twist: 16 };
const BALL: Body = { hip: [-22, 46], lean: 78, near: [-2, 10, 70], far: [8, 14, 60], wind: -30, nod: 60 };

const settled = (body: Body): Body => ({
  ...body,
  hip: [body.hip[0] + 3, body.hip[1] - 4],
  lean: body.lean + 5,
  wind: 4,
});
const otherFoot = (body: Body): Body => ({ ...body, near: body.far, far: body.near });

const STEP: Body = { hip: [0, 72], lean: 7, near: [-35, 3, 16], far: [35, 1, -10], wind: 6 };
const PASS: Body = { hip: [0, 81], lean: 5, near: [0, 16, 22], far: [0], wind: 14 };
const LEAP: Body = { hip: [4, 74], lean: 22, near: [-58, 28, 65], far: [50, 12, -14], wind: 42 };
const PUSH: Body = { hip: [4, 68], lean: 26, near: [-4, 32, 50], far: [-2], wind: 26 };

/** The trunk and legs of every pose, the same for every fighter. */
export const BODIES: Record<Pose, Body> = {
  guard: GUARD,
  breathe: { ...GUARD, hip: [-1, 71], lean: 7, wind: 6 },
  walk1: STEP,
  walk2: PASS,
  walk3: otherFoot(STEP),
  walk4: otherFoot(PASS),
  run1: LEAP,
  run2: PUSH,
  run3: otherFoot(LEAP),
  run4: otherFoot(PUSH),
  rise: { hip: [0, 84], lean: -2, near: [-16, 6, 50], far: [24, 36, 20], wind: -26, nod: -8 },
  float: TUCKED,
  drop: { hip: [0, 82], lean: 6, near: [-24, 14, 30], far: [22, 6, 10], wind: 56, nod: 8 },
  flinch: { hip: [-12, 70], lean: -26, near: [-34], far: [30, 6, -24], wind: 30, nod: -18 },
  reel: { hip: [-12, 64], lean: 16, near: [-34], far: [28], wind: -6, nod: 16 },
  thrown: { hip: [4, 46], lean: -62, near: [58, 24, -40], far: [62, 62, -70], wind: 50, nod: -34 },
  bounce: { hip: [8, 18], lean: -84, near: [66, 46, -80], far: [48, 70, -100], wind: 74, nod: -36 },
  lie: { hip: [14, 12], lean: -78, near: [92, 2, -62], far: [66], wind: 84, nod: -36 },
  kneel: { hip: [-4, 40], lean: 24, near: [-46, 9, 60], far: [30], nod: 4 },
  'cut-ready': COILED,
  'cut-strike': LUNGE,
  'cut-after': settled(LUNGE),
  'smash-ready': { hip: [-12, 80], lean: -20, near: [-22], far: [26, 34, 14], wind: -4 },
  'smash-strike': DEEP,
  'smash-after': settled(DEEP),
  'dive-ready': { ...TUCKED, lean: -18, wind: 10 },
  'dive-strike': { hip: [4, 74], lean: 32, near: [-54, 34, 70], far: [24, 28, 20], wind: 56, twist: 16 },
  'dive-after': { ...TUCKED, lean: 36, wind: 40, twist: 10 },
  'charge-ready': { hip: [-16, 50], lean: 22, near: [-46, 5, 24], far: [26], wind: -10 },
  'charge-strike': { hip: [-4, 56], lean: 34, near: [-72, 12, 50], far: [36], wind: 50, twist: 10 },
  'charge-after': { hip: [-8, 58], lean: -10, near: [-34], far: [54, 2, -20], wind: -14 },
  'sweep-ready': { ...COILED, hip: [-12, 52], lean: 8 },
  'sweep-strike': { ...DEEP, lean: 22 },
  'sweep-behind': { ...DEEP, lean: 22, isTurned: true },
  'sweep-after': { hip: [0, 52], lean: 10, near: [-50], far: [48], wind: 16 },
  'storm-ready': { hip: [-4, 84], lean: -12, near: [-8], far: [22, 44, 30], wind: 60, nod: -14 },
  'storm-strike': { ...DEEP, wind: 66 },
  'storm-after': settled(DEEP),
  grab: { hip: [-6, 66], lean: 8, near: [-44, 2, 10], far: [30], wind: 10, nod: -8 },
  held: { hip: [-8, 90], lean: -10, near: [-30, 10, 60], far: [8, 16, 50], wind: -10, nod: -14 },
  nock: { ...AIMING, hip: [-1, 70], lean: 3 },
  roll1: BALL,
  roll2: BALL,
  roll3: BALL,
  roll4: BALL,
  dizzy1: { hip: [-10, 62], lean: 20, near: [-30], far: [26], wind: -8, nod: 22 },
  dizzy2: { hip: [6, 66], lean: -12, near: [-30], far: [26], wind: 8, nod: -16 },
  spring: { ...TUCKED, hip: [0, 66], lean: 24, wind: 50 },
  raise: { hip: [0, 36], lean: 30, near: [-44, 9, 60], far: [34], nod: 16 },
  'heave-ready': { hip: [-10, 54], lean: -14, near: [-44], far: [40], wind: -12, nod: -18 },
  'heave-strike': { ...DEEP, lean: 38, wind: 60 },
  'heave-after': settled(LUNGE),
  'low-ready': { hip: [-16, 38], lean: 26, near: [-42], far: [56, 2, -20], wind: -10, twist: -6 },
  'low-strike': CROUCHED,
  'low-behind': { ...CROUCHED, isTurned: true },
  'low-after': { hip: [0, 44], lean: 22, near: [-52], far: [48], wind: 10, nod: 8 },
  'leap-ready': { hip: [-12, 36], lean: 34, near: [-30], far: [30], wind: -14, nod: -26 },
  'leap-strike': { hip: [0, 86], lean: 10, near: [-34, 22, 70], far: [18, 56, 40], wind: 84, nod: 16 },
  'leap-after': { hip: [-6, 34], lean: 34, near: [-62, 6, 40], far: [34], wind: 40, nod: 10 },
  'volley-ready': SKYWARD,
  'volley-strike': { ...SKYWARD, lean: -28, wind: 24 },
  'volley-after': { ...SKYWARD, lean: -14 },
  'call-ready': { hip: [-4, 80], lean: -10, near: [-22], far: [24], wind: 10, nod: -14 },
  'call-strike': { hip: [2, 68], lean: 10, near: [-44, 2, 10], far: [42], wind: 44, nod: -10 },
  'call-after': { hip: [0, 72], lean: 4, near: [-40], far: [38], wind: 14 },
  'shoot-ready': AIMING,
  'shoot-strike': { ...AIMING, lean: -9, wind: 24 },
  'shoot-after': { ...AIMING, hip: [-7, 70], lean: -6 },
};
