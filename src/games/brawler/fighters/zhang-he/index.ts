import { circle, fill, line, placed } from '../../../../platform/art.ts';
import { RIVET, boot, edged, fist, namedParts, part, scales } from '../../view/puppets/parts/part.ts';
import { WINCE } from '../../view/puppets/parts/shared.ts';
import { pin, rigOf } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { ZHANG_HE, moves } from './stats.ts';

/** Hangs from its quill, and is tipped with black like a crane's. */
const feather = (degrees: number, scale: number) =>
  placed(
    { degrees, scale },
    ...edged('shell', 'M0 0C-12 30-15 76 0 112C13 76 11 30 0 0Z'),
    fill('ink', 'M-9.5 72L0 82 8.5 72Q6 96 0 112Q-7 96-9.5 72Z'),
    line('mist', 1.6, 'M0 30V70'),
  );

const parts = namedParts('zhang', {
  wing: part(
    [-42, 54, 98, 122],
    ...[0, 1, 2, 3, 4].map((place) => feather(58 - 13 * place, 0.92 + 0.02 * place)),
    edged('plum', 'M4-4Q-22 0-38 24Q-30 31-24 27Q-22 39-13 35Q-8 44 2 38Z'),
    fill('gold', 'M-10 8Q-22 14-26 22Q-16 19-10 8ZM-4 14Q-11 22-11 31Q-4 25-4 14Z'),
  ),
  ribbons: part(
    [-27, 21, 64, 54],
    edged(
      'cinnabar',
      'M0-2C-18-8-26 14-56 6L-50 13-56 19C-26 24-18 2 0 3ZM0 0C-12 8-14 32-40 36L-32 39-34 45C-10 38-8 14 1 4Z',
    ),
  ),
  /** His helmet is a crane, with its neck raised. */
  head: part(
    [7, -47, 96, 148],
    edged('ink', 'M-18-42Q-26-14-22 8L-15 2-12 9-4-4V-42Z'),
    edged('plum', 'M-7-6H9L11 8H-9Z'),
    edged('peach', 'M-8-44H20L22-31 31-17 23-15 22-4Q20 3 12 1Q-8-6-8-22Z'),
    fill('cinnabar', 'M21-27Q8-36-5-36Q0-20 12-21Z'),
    fill('shell', 'M5-30L21-26Q11-20 5-30Z'),
    line('ink', 1.5, 'M0-32L21-26Q11-20 5-30'),
    fill('ink', `${circle(15, -25.5, 2.2)}M22-30L-2-41Q10-40 22-33Z`),
    fill('ink', 'M24-14Q10-14 7 10Q13-8 23-10.5ZM15 0L22-3Q25 12 16 26Q19 12 15 0Z'),
    edged(
      'shell',
      'M-22-38C-30-62-8-68 0-72C6-78-10-88-8-104C-6-120 14-122 20-110L18-101Q6-104 6-98C8-88 22-80 21-64Q26-54 23-42Z',
    ),
    fill('ink', 'M-7-95Q-6-88-2-83L13-86Q7-92 6-98Q4-104 12-103L4-108Z'),
    edged('cinnabar', 'M-2-114Q8-122 17-113Q8-110-2-114Z'),
    edged('gold', 'M17-111L52-101 17-102Z'),
    fill('ink', circle(11, -108, 1.7)),
    edged('shell', 'M8-56Q-6-68-36-68L-28-61-38-58-28-53-35-48Q-6-40 8-56Z'),
    fill('ink', 'M-36-68L-28-61-38-58-28-53-35-48-22-46-18-56-22-67Z'),
    edged('plum', 'M-23-44Q0-49 24-48L28-41Q0-42-23-36Z'),
    edged('gold', 'M18-53L23-45 18-38 13-45Z'),
  ),
  torso: part(
    [0, -30, 52, 78],
    edged('shell', 'M-13 4C-12-14-24-34-22-52Q-16-66 0-66Q18-66 22-52C24-34 12-14 14 4Z'),
    [-40, -32, -24].map((y, row) => fill('plum', scales(-16 + 2 * row, y, 8 - row, 4))),
    edged('plum', 'M-22-56Q0-72 21-57L18-47 9-50 3-41-4-50-16-46Z'),
    edged('gold', circle(3, -53, 3.5)),
    edged('cinnabar', 'M-14-10H15V4H-14Z'),
    edged('gold', 'M8-12L14-3 8 6 2-3Z'),
  ),
  skirt: part(
    [-8, 31, 70, 72],
    edged('plum', 'M-13-2H14L24 36 12 46-4 34-22 54-40 64Q-22 34-13-2Z'),
    edged('shell', 'M-13-2H6Q6 22-6 36L-30 54Q-18 26-13-2Z'),
    fill('plum', scales(-13, 10, 8, 2) + scales(-16, 19, 8, 2) + scales(-19, 28, 8, 2)),
    fill('gold', 'M13 20L18 30 12 39 7 30Z'),
  ),
  upperArm: part(
    [-10, 13, 50, 60],
    edged('plum', 'M-8 0H8V31A8 8 0 0 1-8 31Z'),
    edged('shell', 'M12 4C14-12-4-14-12-9L-32-14-24-4-28 0-17 5-18 11Q2 18 12 4Z'),
    fill('ink', 'M-32-14L-24-4-28 0-19 4-16-3-20-11Z'),
    edged('gold', circle(0, 0, 5)),
    RIVET,
  ),
  forearm: part(
    [-1, 16, 26, 54],
    edged('plum', circle(0, 0, 7.5)),
    fist(31, 0.95),
    edged('shell', 'M-11 2Q0 10 9 5L6 25H-6Z'),
    fill('gold', 'M-6.5 20h13v4h-13Z'),
    RIVET,
  ),
  thigh: part(
    [0, 25, 30, 76],
    edged('plum', 'M-10 0A10 10 0 0 1 10 0C13 16 10 36 7 53A7 7 0 0 1-7 53C-11 36-13 16-10 0Z'),
  ),
  shin: part(
    [1, 18, 24, 70],
    edged('ink', 'M-7 2H7Q7 26 5 50H-5Q-10 20-7 2Z'),
    line('gold', 1.6, 'M-6 22H6M-5 29H5M-4 36H4'),
    edged('shell', 'M2-14L10 0 1 14-8 0Z'),
    RIVET,
  ),
  boot: part([7, 3, 38, 20], boot('ink', 'gold', 0.86)),
  lance: part(
    [62, 9, 314, 50],
    edged('ink', 'M-80-2H166V2H-80Z'),
    [-60, -20, 70, 110].map((x) => fill('gold', `M${x} -2.6h5v5.2h-5Z`)),
    edged('gold', 'M-78-4L-92 0-78 4Z'),
    edged('cinnabar', 'M152 2Q146 22 112 30L124 19 104 16Q124 12 128 2Z'),
    edged('shell', 'M160-4Q167-12 175-6T190-6Q198-8 216 0Q200 2 194 5T179 5T160 4Z'),
    line('mist', 1.8, 'M164 0Q170-5 177-1T192-1L204-1'),
    edged('gold', 'M152-4L162-13Q158 0 162 13L152 4Z'),
  ),
});

export const zhangHe = {
  stats: ZHANG_HE,
  moves,
  words: { name: 'Zhang He', tip: 'He parries. Step out of his charge, then throw him.' },
  backdrop: 'lacquer',
  rig: rigOf({
    size: 0.55,
    bones: {
      neck: [2, -68],
      nearShoulder: [-12, -51],
      farShoulder: [12, -52],
      halfHips: 5,
      arm: 31,
      leg: 53,
      sole: 10,
    },
    style: 'lance',
    blade: [160, 216],
    body: parts,
    behind: [
      pin(parts.wing, 'torso', { at: [-14, -58], sway: 1.1, isLoose: true }),
      pin(parts.ribbons, 'head', { at: [-21, -40], sway: 0.6, isLoose: true }),
    ],
    head: [pin(parts.head, 'head'), WINCE],
    held: [pin(parts.lance, 'weapon')],
    isTwoHanded: true,
  }),
} satisfies FighterDefinition;
