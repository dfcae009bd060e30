import type { Pose } from '../../../fighters/moves.ts';

/** Degrees are clockwise from straight ahead, whatever the lean. `stretch` is 1 for a straight arm. */
type Hand = readonly [degrees: number, stretch: number, weaponDegrees: number];

export interface Arms {
  readonly near: Hand;
  /** Without one, the far hand takes the shaft too. */
  readonly far?: Hand;
  /** Moves the weapon out along its own line: a shaft runs through the hands, and a ring flies. */
  readonly slide?: number;
}

/** How one kind of weapon is held. A pose that is left out holds it as in `guard`. */
export type Style = { readonly guard: Arms } & Partial<Record<Pose, Arms>>;

const running = (forth: Arms, back = forth) => ({ run1: forth, run2: forth, run3: back, run4: back });

/** What is done to any fighter, whatever its weapon. */
const STRUCK = {
  flinch: { near: [130, 0.8, -125], far: [-30, 0.8, -40] },
  thrown: { near: [165, 0.9, -165], far: [-70, 0.9, -70] },
  bounce: { near: [185, 0.8, -170], far: [-100, 0.9, -110] },
  lie: { near: [172, 0.7, -179], far: [-14, 0.8, -86], slide: -40 },
  kneel: { near: [80, 0.8, -10], far: [60, 0.7, 0] },
  held: { near: [125, 0.95, -150], far: [-20, 0.6, -50], slide: -10 },
  dizzy1: { near: [85, 0.95, 8], far: [88, 1, 30] },
  dizzy2: { near: [100, 0.95, 14], far: [60, 0.9, 20] },
} satisfies Partial<Style>;

/** The far hand does the work, and the weapon is kept out of the way. */
const wrestling = (weaponDegrees: number, slide: number) => {
  const holding = (degrees: number, far: Hand): Arms => ({
    near: [degrees, 0.85, weaponDegrees],
    far,
    slide,
  });
  return {
    grab: holding(140, [-8, 1, 70]),
    'heave-ready': holding(165, [-72, 1, 150]),
    'heave-strike': holding(185, [-8, 1, -10]),
    'heave-after': holding(160, [40, 1, 30]),
    raise: holding(130, [30, 1, 60]),
    spring: holding(120, [50, 0.7, 40]),
  };
};

const sweepingLow = (arms: Arms) => ({ 'low-strike': arms, 'low-behind': arms });
const rolling = (arms: Arms) => ({ roll1: arms, roll2: arms, roll3: arms, roll4: arms });

/** The weapon is raised, and then the free hand points the way. */
const CALLING = {
  'call-ready': { near: [-150, 0.95, -104], far: [50, 0.7, 0] },
  'call-strike': { near: [-160, 0.9, -112], far: [-22, 1, 0] },
  'call-after': { near: [-185, 0.7, -110], far: [-5, 0.95, 0] },
} satisfies Partial<Style>;

const SHOOTING = {
  'volley-ready': { near: [-40, 0.3, 0], far: [-42, 1, -52] },
  'volley-strike': { near: [165, 0.7, 0], far: [-46, 1, -56] },
  'volley-after': { near: [135, 0.8, 0], far: [-20, 0.95, -25] },
  'shoot-ready': { near: [-8, 0.36, 0], far: [-2, 1, 0] },
  'shoot-strike': { near: [215, 0.55, 0], far: [-4, 1, -4] },
  'shoot-after': { near: [165, 0.7, 0], far: [8, 0.95, 10] },
} satisfies Partial<Style>;

const SWORD: Style = {
  ...STRUCK,
  ...SHOOTING,
  ...CALLING,
  guard: { near: [36, 0.95, -38], far: [35, 0.65, 0] },
  breathe: { near: [40, 0.95, -32], far: [42, 0.65, 0] },
  ...running({ near: [130, 0.85, -170], far: [15, 0.7, 0] }, { near: [105, 0.8, -180], far: [70, 0.7, 0] }),
  'cut-ready': { near: [-150, 0.9, -125], far: [5, 0.9, 0] },
  'cut-strike': { near: [22, 0.78, 8], far: [120, 0.7, 0] },
  'cut-after': { near: [55, 0.95, 28], far: [140, 0.8, 0] },
  'smash-ready': { near: [-135, 1, -105], far: [-15, 0.9, 0] },
  'smash-strike': { near: [20, 0.94, 16], far: [40, 0.8, 0] },
  'smash-after': { near: [48, 1, 14], far: [70, 0.8, 0] },
  'charge-ready': { near: [160, 0.85, -4], far: [10, 0.8, 0] },
  'charge-strike': { near: [142, 0.85, -2], far: [10, 0.6, 0] },
  'charge-after': { near: [20, 0.9, -50], far: [60, 0.8, 0] },
};

const POLE = {
  ...STRUCK,
  ...running(
    { near: [115, 0.8, -172], far: [10, 0.75, 0], slide: -20 },
    { near: [100, 0.8, -176], far: [55, 0.7, 0], slide: -20 },
  ),
} satisfies Partial<Style>;

const GLAIVE: Style = {
  ...POLE,
  ...SHOOTING,
  ...wrestling(-125, -20),
  nock: { near: [-4, 0.55, 0], far: [2, 0.95, 2] },
  guard: { near: [62, 0.85, -30], slide: -14 },
  breathe: { near: [64, 0.85, -27], slide: -14 },
  rise: { near: [60, 0.8, -48], slide: -14 },
  'cut-ready': { near: [-150, 0.7, -128], far: [0, 0.9, 0], slide: -24 },
  'cut-strike': { near: [70, 0.72, 2], slide: -11 },
  'cut-after': { near: [90, 0.75, 13], slide: -14 },
  'smash-ready': { near: [-135, 1, -140], far: [-20, 0.9, 0] },
  'smash-strike': { near: [42, 0.8, 11], slide: 6 },
  'smash-after': { near: [60, 0.8, 11] },
  'dive-ready': { near: [-140, 0.95, -135], far: [-10, 0.9, 0] },
  'dive-strike': { near: [40, 0.8, 24], slide: 8 },
  'dive-after': { near: [80, 0.8, 48], slide: -10 },
  'charge-ready': { near: [130, 0.7, -10], slide: -60 },
  'charge-strike': { near: [110, 0.6, -2], slide: -122 },
  'charge-after': { near: [50, 0.8, -40], slide: -20 },
  'sweep-ready': { near: [150, 0.9, -176], far: [30, 0.7, 0] },
  'sweep-strike': { near: [12, 1, 5], far: [150, 0.9, 0], slide: 30 },
  'sweep-behind': { near: [12, 1, 5], far: [150, 0.9, 0], slide: 30 },
  'sweep-after': { near: [50, 0.9, -8] },
  'storm-ready': { near: [-150, 0.95, -100], far: [-10, 1, 0], slide: -10 },
  'storm-strike': { near: [30, 0.9, 10], slide: 30 },
  'storm-after': { near: [55, 0.85, 10], slide: 16 },
};

const SPEAR: Style = {
  ...POLE,
  guard: { near: [70, 0.8, -22], slide: -20 },
  breathe: { near: [72, 0.8, -19], slide: -20 },
  'cut-ready': { near: [150, 0.85, -3], slide: -6 },
  'cut-strike': { near: [22, 0.95, 0], slide: 30 },
  'cut-after': { near: [50, 0.85, 8], slide: 10 },
  'low-ready': { near: [150, 0.9, -190], far: [30, 0.8, 0] },
  ...sweepingLow({ near: [50, 1, 3], far: [160, 0.9, 0], slide: 44 }),
  'low-after': { near: [70, 0.9, 6] },
};

const LANCE: Style = {
  ...SPEAR,
  ...CALLING,
  'cut-ready': { near: [165, 0.9, 4], slide: -30 },
  'cut-strike': { near: [26, 0.95, 3], slide: 10 },
  'charge-ready': { near: [165, 0.9, 2], slide: -30 },
  'charge-strike': { near: [130, 0.7, 0], slide: -46 },
  'charge-after': { near: [70, 0.8, 16], slide: -20 },
  'leap-ready': { near: [160, 0.9, -150], far: [60, 1, 0], slide: -20 },
  'leap-strike': { near: [-20, 0.6, 78], far: [-40, 1, 0], slide: -50 },
  'leap-after': { near: [10, 0.8, 74], far: [170, 1, 0], slide: -118 },
};

/** Carried on the shoulder, since it is too heavy to hold out. */
const MALLET: Style = {
  ...POLE,
  ...CALLING,
  guard: { near: [70, 0.55, -138], far: [50, 0.85, 0], slide: -6 },
  breathe: { near: [72, 0.55, -142], far: [56, 0.85, 0], slide: -6 },
  lie: { near: [172, 0.7, -160], far: [-14, 0.8, -86], slide: -10 },
  dizzy1: { near: [120, 0.95, -176], far: [88, 1, 0] },
  dizzy2: { near: [130, 0.95, -184], far: [60, 0.9, 0] },
  'cut-ready': { near: [-165, 0.9, -150], far: [0, 0.9, 0] },
  'cut-strike': { near: [30, 0.7, -2], slide: -12 },
  'cut-after': { near: [60, 0.8, -4], slide: -12 },
  'smash-ready': { near: [-125, 1, -112], far: [-50, 0.9, 0], slide: 10 },
  'smash-strike': { near: [36, 0.8, 5], slide: -22 },
  'smash-after': { near: [50, 0.8, -2], slide: -22 },
  'low-ready': { near: [160, 1, -184], far: [10, 0.9, 0], slide: 16 },
  ...sweepingLow({ near: [44, 1, 0], far: [160, 0.9, 0], slide: 40 }),
  'low-after': { near: [60, 0.9, -4], slide: 10 },
};

const RINGS: Style = {
  ...STRUCK,
  ...wrestling(185, 0),
  ...rolling({ near: [130, 0.7, 150], far: [110, 0.6, 120] }),
  guard: { near: [150, 0.8, 185], far: [15, 0.8, -16] },
  breathe: { near: [144, 0.8, 176], far: [22, 0.8, -8] },
  walk1: { near: [140, 0.85, 160], far: [25, 0.8, -8] },
  walk3: { near: [115, 0.85, 135], far: [45, 0.8, 12] },
  ...running({ near: [160, 0.9, 180], far: [20, 0.75, -10] }, { near: [125, 0.8, 150], far: [70, 0.8, 40] }),
  rise: { near: [125, 1, 130], far: [-35, 0.9, -50] },
  drop: { near: [195, 0.9, 215], far: [-20, 0.9, -35] },
  flinch: { ...STRUCK.flinch, near: [165, 0.8, 200] },
  thrown: { ...STRUCK.thrown, near: [150, 0.9, 170] },
  bounce: { ...STRUCK.bounce, near: [20, 0.8, -20] },
  lie: { near: [8, 0.8, -24], far: [-40, 0.7, -40] },
  'cut-ready': { near: [200, 0.9, 225], far: [5, 0.9, -10] },
  'cut-strike': { near: [6, 1, 4], far: [140, 0.9, 170], slide: 62 },
  'cut-after': { near: [35, 0.95, 30], far: [160, 0.9, 190], slide: 8 },
  'smash-ready': { near: [-155, 1, -150], far: [-40, 1, -55] },
  'smash-strike': { near: [22, 1, 18], far: [-5, 1, -8], slide: 46 },
  'smash-after': { near: [50, 0.9, 20], far: [35, 1, 20] },
  'dive-ready': { near: [-140, 1, -150], far: [-55, 1, -65] },
  'dive-strike': { near: [40, 1, 38], far: [5, 1, 5], slide: 52 },
  'dive-after': { near: [85, 1, 90], far: [50, 1, 55] },
  'charge-ready': { near: [165, 0.9, 185], far: [130, 0.8, 170] },
  'charge-strike': { near: [40, 0.7, 10], far: [-25, 0.5, -45] },
  'charge-after': { near: [70, 0.9, 50], far: [-30, 0.9, -40] },
  'sweep-ready': { near: [175, 1, 185], far: [150, 0.9, 175] },
  'sweep-strike': { near: [4, 1, 2], far: [182, 1, 182], slide: 90 },
  'sweep-after': { near: [150, 1, 170], far: [5, 1, -5] },
  'storm-ready': { near: [-160, 1, -160], far: [-30, 1, -40], slide: 14 },
  'storm-strike': { near: [6, 1, 2], far: [-22, 1, -24], slide: 170 },
  'storm-after': { near: [35, 1, 20], far: [0, 1, -10], slide: 16 },
};

const BOW: Style = {
  ...STRUCK,
  ...SHOOTING,
  guard: { near: [85, 0.8, 0], far: [28, 0.95, 12] },
  breathe: { near: [90, 0.8, 0], far: [32, 0.95, 16] },
};

const SHIELD: Style = {
  ...STRUCK,
  guard: { near: [125, 0.75, -125], far: [42, 0.72, 0] },
  breathe: { near: [122, 0.75, -132], far: [44, 0.72, 2] },
  'cut-ready': { near: [-125, 0.95, -150], far: [35, 0.8, -4] },
  'cut-strike': { near: [2, 0.76, 6], far: [60, 0.4, 8] },
  'cut-after': { near: [40, 0.95, 40], far: [40, 0.3, 10] },
};

export const STYLES = {
  sword: SWORD,
  glaive: GLAIVE,
  spear: SPEAR,
  lance: LANCE,
  mallet: MALLET,
  rings: RINGS,
  bow: BOW,
  shield: SHIELD,
};
