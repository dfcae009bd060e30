import { circle, fill, line, placed } from '../../../../platform/art.ts';
import {
  type Part,
  edged,
  namedParts,
  part,
  recoloured,
  scales,
  teeth,
} from '../../view/puppets/parts/part.ts';
import {
  DRAWN_BOW,
  GENERAL_BONES,
  LOOSED_BOW,
  isPained,
  isShooting,
} from '../../view/puppets/parts/shared.ts';
import { pin, rigOf } from '../../view/puppets/rig.ts';
import { HUANG_PARTS } from '../huang/index.ts';
import type { FighterDefinition } from '../index.ts';
import { XIAHOU, moves } from './stats.ts';

/** A general's armour is cut to one pattern. His is in the dark colours of Wei. */
const darkened = (piece: Part) =>
  recoloured(piece, { gold: 'indigo', lacquer: 'gold', jade: 'plum', pine: 'ink' });

const PENNANT = [
  ...edged(
    'gold',
    'M0-104L-12-103-14-97-26-96-26-89-38-87-36-80-50-74-36-71-36-64-25-65-23-58-13-61-9-55 0-58Z',
  ),
  fill('cinnabar', 'M0-99L-38-75 0-63Z'),
  fill('shell', 'M-11-86L-5-78-11-70-17-78Z'),
  line('edge', 3, 'M0 0V-106'),
  ...edged('shell', 'M0-118L4-107 0-103-4-107Z'),
];

const parts = namedParts('xiahou', {
  flags: part(
    [-48, -47, 106, 124],
    ...[-64, -38, -12].map((degrees) => placed({ degrees, scale: 0.92 }, ...PENNANT)),
  ),
  cape: recoloured(HUANG_PARTS.cape, { pine: 'lacquer', jade: 'cinnabar' }),
  head: part(
    [-3, -34, 92, 134],
    edged('gold', 'M12-58C28-62 34-76 28-94C46-78 44-54 22-46Z'),
    edged('indigo', 'M-24-40Q-28-20-42-8Q-24 4-4-1V-40Z'),
    fill('gold', scales(-27, -25, 7, 3) + scales(-33, -14, 7, 4)),
    edged('blush', 'M-9-42H23L25-31 34-20Q34-15 26-15L24-2Q6 6-9-4Z'),
    fill('shell', 'M4-31L22-25Q10-18 4-31Z'),
    line('ink', 1.4, 'M4-31L22-25Q10-18 4-31Z'),
    fill('ink', `${circle(15, -25, 2.5)}M25-27L24-33Q10-36-4-42L0-35-4-33Q10-33 25-27Z`),
    edged(
      'ink',
      'M-10-26Q-4-12 8-12Q20-19 28-14L37-6 28-7 33 6 25 4 26 20 17 13 11 29 5 15-6 22-6 9-18 10-12 0-20-6-12-10Z',
    ),
    fill('shell', 'M12-6L26-8 24-2 14-1Z'),
    line('mist', 1.2, 'M-6-6L-3 6M4 0L7 11M18 4L20 11'),
    edged('indigo', 'M-27-38C-31-60-14-69 0-69C16-69 27-58 26-42Z'),
    edged('cinnabar', 'M-4-68Q-10-84-28-86L-24-79-40-78-32-71-46-64-34-61-42-50Q-26-50-20-61Z'),
    edged('gold', 'M-29-45Q0-50 27-48L35-39Q0-43-29-37Z'),
    fill('lacquer', teeth(-2, -42, 7, 5, 4)),
    edged('gold', 'M-8-44C-22-56-18-82 4-98C-6-78-4-64 6-52Z'),
    edged('gold', circle(-3, -47, 8)),
    fill('cinnabar', circle(-3, -47, 4)),
  ),
  /** Covers his eye and his grin. */
  howl: part(
    [12, -15, 38, 50],
    fill('blush', 'M-6-39H22L24-31 24-20H2Z'),
    line('ink', 2.4, 'M7-29L19-24 8-20'),
    fill('ink', 'M24-38L23-32Q10-32-2-27L-1-33Q10-38 24-38Z'),
    edged('cinnabar', 'M10-4Q16-13 28-9L25 5Q15 8 10-4Z'),
    fill('shell', 'M13-7Q19-12 27.5-9L27-5Z'),
  ),
  torso: darkened(HUANG_PARTS.torso),
  skirt: darkened(HUANG_PARTS.skirt),
  upperArm: part(
    [-4, 9, 54, 74],
    edged('shell', 'M-15 2L-28-10-12-8-14-24-2-13 6-25 10-8Z'),
    placed({ scale: 1.12 }, ...darkened(HUANG_PARTS.upperArm).art),
  ),
  forearm: darkened(HUANG_PARTS.forearm),
  thigh: darkened(HUANG_PARTS.thigh),
  shin: darkened(HUANG_PARTS.shin),
  sabre: part(
    [47, -4, 164, 54],
    edged('lacquer', 'M-20-3.4H14V3.4H-20Z'),
    edged('gold', 'M-18 0L-24-7-32 0-24 7Z'),
    edged('shell', 'M14-7Q60-7 88-16L94-9 102-20 108-14 126-28C124 4 100 22 72 18Q42 12 14 9Z'),
    fill('indigo', 'M14-7Q60-7 88-16L94-9 102-20 108-14 126-28Q110 14 14 3Z'),
    [36, 52, 68, 84].map((x, ring) => line('gold', 2, circle(x, -8 - ring * 1.8, 4.5))),
    edged('gold', 'M8-16Q22-12 24-5L18 0 24 6Q22 14 8 17Q14 0 8-16Z'),
  ),
});

export const xiahou = {
  stats: XIAHOU,
  moves,
  words: { name: 'Xiahou Yuan', tip: 'Keep off the marks, and throw his men at him.' },
  rig: rigOf({
    size: 0.63,
    bones: GENERAL_BONES,
    style: 'sword',
    blade: [14, 126],
    body: { ...parts, boot: HUANG_PARTS.boot },
    behind: [
      pin(parts.flags, 'torso', {
        at: [-16, -34],
        sway: -0.15,
        showsIn: (pose) => pose !== 'lie' && pose !== 'bounce',
      }),
      pin(parts.cape, 'torso', { at: [-14, -46], sway: 0.75, isLoose: true }),
    ],
    head: [pin(parts.head, 'head'), pin(parts.howl, 'head', { showsIn: isPained })],
    held: [LOOSED_BOW],
    inFront: [DRAWN_BOW, pin(parts.sabre, 'weapon', { showsIn: (pose) => !isShooting(pose) })],
  }),
} satisfies FighterDefinition;
