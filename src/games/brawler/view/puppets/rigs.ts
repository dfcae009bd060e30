import type { Pose } from '../../fighters/pose.ts';
import type { FighterKind } from '../../rules/state.ts';
import { STYLES } from './poses/styles.ts';
import { dressed, pin, type Rig } from './rig.ts';
import type { Bones } from './skeleton.ts';

const PAINED: ReadonlySet<Pose> = new Set(['flinch', 'reel', 'thrown', 'bounce', 'lie']);
const isPained = (pose: Pose) => PAINED.has(pose);
const isShooting = (pose: Pose) => pose.startsWith('shoot');
const isDrawing = (pose: Pose) => pose === 'shoot-ready';

const WINCE = pin('wince', 'head', { showsIn: isPained });
const DRAWN_BOW = pin('drawnBow', 'farHand', { showsIn: isDrawing });
const SOLDIER_HEAD = [
  pin('soldierHead', 'head', { showsIn: (pose) => !isPained(pose) }),
  pin('soldierHeadHurt', 'head', { showsIn: isPained }),
];
const SOLDIER = { limbs: 'soldier', boot: 'soldierBoot', held: [] } as const;

const GENERAL_BONES: Bones = {
  neck: [3, -54],
  nearShoulder: [-13, -43],
  farShoulder: [14, -45],
  halfHips: 8,
  arm: 28,
  leg: 41,
  sole: 12,
};
const SUN_BONES: Bones = {
  neck: [1, -55],
  nearShoulder: [-11, -43],
  farShoulder: [10, -43],
  halfHips: 6,
  arm: 27,
  leg: 40.5,
  sole: 10,
};
const SOLDIER_BONES: Bones = { ...SUN_BONES, neck: [2, -52], halfHips: 7, leg: 35.5 };

export const RIGS: Record<FighterKind, Rig> = {
  huang: {
    size: 0.5,
    bones: GENERAL_BONES,
    style: STYLES.glaive,
    blade: [104, 182],
    pins: dressed({
      limbs: 'huang',
      boot: 'huangBoot',
      behind: [pin('huangCape', 'torso', { at: [-14, -52], sway: 0.75, isLoose: true })],
      head: [
        pin('huangPlume', 'head', { at: [-1, -71], sway: 0.4 }),
        pin('huangHead', 'head'),
        WINCE,
        pin('huangBeard', 'head', { at: [13, -10], sway: 0.4 }),
      ],
      held: [pin('huangGlaive', 'weapon')],
      isTwoHanded: true,
    }),
  },
  sun: {
    size: 0.5,
    bones: SUN_BONES,
    style: STYLES.rings,
    blade: [0, 57],
    pins: dressed({
      limbs: 'sun',
      boot: 'sunBoot',
      behind: [
        pin('sunFeathers', 'head', { at: [0, -60], sway: -0.1, isLoose: true }),
        pin('sunSash', 'torso', { at: [-13, -4], sway: 0.6, isLoose: true }),
        pin('sunPonytail', 'head', { at: [-21, -50], sway: 0.7, isLoose: true }),
      ],
      head: [pin('sunHead', 'head'), WINCE],
      held: [pin('sunRing', 'farHand')],
      inFront: [pin('sunRing', 'weapon')],
    }),
  },
  swordsman: {
    size: 0.5,
    bones: SOLDIER_BONES,
    style: STYLES.sword,
    blade: [14, 84],
    pins: dressed({
      ...SOLDIER,
      torso: 'redTunic',
      behind: [pin('headband', 'head', { at: [-19, -38], sway: 0.4, isLoose: true })],
      head: [...SOLDIER_HEAD, pin('topknot', 'head')],
      inFront: [pin('sword', 'weapon')],
    }),
  },
  spearman: {
    size: 0.5,
    bones: SOLDIER_BONES,
    style: STYLES.spear,
    blade: [130, 172],
    pins: dressed({
      ...SOLDIER,
      head: [...SOLDIER_HEAD, pin('soldierHat', 'head', { at: [0, -41] })],
      held: [pin('spear', 'weapon')],
      isTwoHanded: true,
    }),
  },
  archer: {
    size: 0.48,
    bones: SOLDIER_BONES,
    style: STYLES.bow,
    blade: [0, 0],
    pins: dressed({
      ...SOLDIER,
      torso: 'paleTunic',
      skirt: 'greenSkirt',
      behind: [pin('quiver', 'torso', { at: [-24, -26] })],
      head: [...SOLDIER_HEAD, pin('hood', 'head')],
      held: [pin('bow', 'farHand', { showsIn: (pose) => !isDrawing(pose) })],
      inFront: [DRAWN_BOW],
    }),
  },
  shieldBearer: {
    size: 0.53,
    bones: SOLDIER_BONES,
    style: STYLES.shield,
    blade: [36, 64],
    pins: dressed({
      ...SOLDIER,
      head: [...SOLDIER_HEAD, pin('helmet', 'head')],
      inFront: [pin('shield', 'farHand', { at: [4, 4] }), pin('mace', 'weapon')],
    }),
  },
  xiahou: {
    size: 0.63,
    bones: GENERAL_BONES,
    style: STYLES.sword,
    blade: [14, 126],
    pins: dressed({
      limbs: 'xiahou',
      boot: 'huangBoot',
      behind: [
        pin('xiahouFlags', 'torso', {
          at: [-16, -34],
          sway: -0.15,
          showsIn: (pose) => pose !== 'lie' && pose !== 'bounce',
        }),
        pin('xiahouCape', 'torso', { at: [-14, -46], sway: 0.75, isLoose: true }),
      ],
      head: [pin('xiahouHead', 'head'), pin('xiahouHowl', 'head', { showsIn: isPained })],
      held: [pin('bow', 'farHand', { showsIn: (pose) => isShooting(pose) && !isDrawing(pose) })],
      inFront: [DRAWN_BOW, pin('xiahouSabre', 'weapon', { showsIn: (pose) => !isShooting(pose) })],
    }),
  },
};
