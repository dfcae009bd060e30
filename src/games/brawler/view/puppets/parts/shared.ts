import { circle, fill, folded, line, placed } from '../../../../../platform/art.ts';
import type { Pose } from '../../../fighters/moves.ts';
import { type Rig, type RigDesign, pin, rigOf } from '../rig.ts';
import type { Bones } from '../skeleton.ts';
import { type Art, RIVET, boot, edged, fist, namedParts, part, teeth } from './part.ts';

const STAVE: Art = [
  ...folded(...edged('lacquer', 'M5 0C6-22-4-36-14-50Q-18-58-10-68Q-25-60-20-47C-12-32-3-20-3 0Z')),
  ...folded(fill('gold', 'M-7-26L1-29-2-35-10-31Z')),
  ...edged('gold', 'M-4-11H6V11H-4Z'),
];

/** With an arrow on the string, pulled back to `x`. */
const strung = (x: number): Art => [
  line('edge', 1.4, `M-19-52L${x} 0-19 52`),
  ...STAVE,
  ...placed(
    { x },
    ...edged('sand', 'M0-1.3H84V1.3H0Z'),
    ...edged('shell', 'M82-6L100 0 82 6 85 0Z'),
    ...folded(...edged('cinnabar', 'M2-1L-2-7H12L18-1Z')),
  ),
];

/** What more than one fighter wears or carries. */
export const SHARED_PARTS = namedParts('shared', {
  bow: part([-8, 0, 34, 142], line('edge', 1.4, 'M-19-52V52'), STAVE),
  nockedBow: part([7, 0, 108, 142], strung(-42)),
  drawnBow: part([-13, 0, 108, 142], strung(-62)),
  /** Covers a general's open eye. */
  wince: part(
    [12, -25, 22, 14],
    fill('peach', 'M2-30Q12-33 22-27L21-22Q10-18 3-24Z'),
    line('ink', 2.2, 'M7-29L18-25 8-22'),
  ),
});

const PAINED: ReadonlySet<Pose> = new Set([
  'flinch',
  'reel',
  'thrown',
  'bounce',
  'lie',
  'held',
  'dizzy1',
  'dizzy2',
]);
export const isPained = (pose: Pose) => PAINED.has(pose);
export const isDrawing = (pose: Pose) => pose === 'shoot-ready' || pose === 'volley-ready';
export const isShooting = (pose: Pose) =>
  pose === 'nock' || pose.startsWith('shoot') || pose.startsWith('volley');

export const WINCE = pin(SHARED_PARTS.wince, 'head', { showsIn: isPained });
export const DRAWN_BOW = pin(SHARED_PARTS.drawnBow, 'farHand', { showsIn: isDrawing });
/** For one who takes the bow out only to shoot. */
export const LOOSED_BOW = pin(SHARED_PARTS.bow, 'farHand', {
  showsIn: (pose) => isShooting(pose) && !isDrawing(pose) && pose !== 'nock',
});

export const GENERAL_BONES: Bones = {
  neck: [3, -54],
  nearShoulder: [-13, -43],
  farShoulder: [14, -45],
  halfHips: 8,
  arm: 28,
  leg: 41,
  sole: 12,
};
export const SLIM_BONES: Bones = {
  neck: [1, -55],
  nearShoulder: [-11, -43],
  farShoulder: [10, -43],
  halfHips: 6,
  arm: 27,
  leg: 40.5,
  sole: 10,
};

const BARE_HEAD = [
  edged('ink', circle(-6, -54, 6)),
  edged('indigo', 'M-20-34C-22-54 20-56 20-37L-4-6Q-14 0-27-4Z'),
  line('cinnabar', 3.4, 'M-19-36Q0-43 20-39'),
  edged('peach', 'M-10-38H20L21-27 27-19 21-16Q23-2 10 0Q-10 0-10-18Z'),
  line('ink', 1.2, 'M-3-22q-6-4-5 3q1 4 5 3'),
].flat();

export const SOLDIER_PARTS = namedParts('soldier', {
  head: part(
    [0, -30, 60, 66],
    BARE_HEAD,
    fill('ink', circle(13, -24, 2.6)),
    line('ink', 2.6, 'M5-31L19-27'),
    fill('ink', 'M22-15Q12-16 6-7Q15-11 22-11Z'),
  ),
  headHurt: part(
    [0, -30, 60, 66],
    BARE_HEAD,
    line('ink', 2.2, 'M7-29l9 8m0-8l-9 8'),
    fill('lacquer', 'M10-8Q14-17 21-12L20-5Q14-3 10-8Z'),
  ),
  torso: part(
    [0, -26, 52, 66],
    edged('indigo', 'M-18 4C-19-10-24-26-22-40Q-18-54-2-55Q16-55 21-42C25-28 20-10 19 4Z'),
    [-38, -29, -20].map((y) => fill('mist', `M-16 ${y}${'h3.5v5h-3.5Zm6.3 0'.repeat(6)}`)),
    edged('mist', 'M-17-50Q0-60 16-53Q12-42-17-50Z'),
    edged('sand', 'M-19-8H20V3H-19Z'),
  ),
  skirt: part(
    [0, 15, 58, 40],
    edged('indigo', 'M-18-2H19L26 27Q0 35-26 27Z'),
    fill('mist', teeth(-21, 27, 7, 8, 6)),
  ),
  upperArm: part(
    [0, 12, 30, 52],
    edged('mist', 'M-9 0H9V26A9 9 0 0 1-9 26Z'),
    edged('indigo', 'M-12 2C-14-15 14-15 12 2V12Q0 17-12 12Z'),
    RIVET,
  ),
  forearm: part(
    [1, 14, 24, 50],
    edged('mist', circle(0, 0, 8)),
    fist(27, 1),
    edged('indigo', 'M-8 5H8L7 21H-7Z'),
    RIVET,
  ),
  thigh: part(
    [0, 17, 34, 64],
    edged('mist', 'M-12 0A12 12 0 0 1 12 0C15 14 14 26 10 36A10 10 0 0 1-10 36C-14 26-15 14-12 0Z'),
  ),
  shin: part(
    [0, 12, 26, 50],
    edged('mist', circle(0, 0, 9.5)),
    edged('shell', 'M-9 6H9L7 34H-7Z'),
    line('ink', 1.4, 'M-8 10L8 15-7 22 7 28'),
    RIVET,
  ),
  boot: part([7, 3, 38, 20], boot('ink', 'ink', 0.86)),
});

type SoldierDesign = Omit<RigDesign, 'bones' | 'body'> & { readonly body?: Partial<RigDesign['body']> };

/** Soldiers share their bones, their face and, unless `body` replaces them, their clothes. */
export function soldierRig({ body, head, ...design }: SoldierDesign): Rig {
  const face = pin(SOLDIER_PARTS.head, 'head', { showsIn: (pose) => !isPained(pose) });
  const hurtFace = pin(SOLDIER_PARTS.headHurt, 'head', { showsIn: isPained });
  const bones: Bones = { ...SLIM_BONES, neck: [2, -52], halfHips: 7, leg: 35.5 };
  return rigOf({ ...design, bones, body: { ...SOLDIER_PARTS, ...body }, head: [face, hurtFace, ...head] });
}
