import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import { RIVET, boot, edged, fist, namedParts, part, teeth } from '../../view/puppets/parts/part.ts';
import { isPained } from '../../view/puppets/parts/shared.ts';
import { pin, rigOf } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { XIAHOU_SHANG, moves } from './stats.ts';

const parts = namedParts('shang', {
  tail: part(
    [-31, -16, 78, 74],
    line('edge', 12.3, 'M0 0C-22 20-52 14-52-12C-52-30-44-42-60-44'),
    line('persimmon', 10, 'M0 0C-22 20-52 14-52-12C-52-30-44-42-60-44'),
    fill('ink', 'M-20 5l-2 11-5-10ZM-36 3l-8 9 1-12ZM-47-8l-10 1 9-7ZM-45-25l-10-1 10-6Z'),
    edged('ink', circle(-61, -44, 5.5)),
  ),
  /** He wears a tiger's head for a hood. */
  head: part(
    [2, -36, 94, 98],
    edged('persimmon', 'M-22-50L-34-30-29-28-40-14-33-13-42 2Q-20 10 0 0V-50Z'),
    fill('ink', 'M-34-30L-14-27-30-24ZM-38-13L-15-12-35-7Z'),
    edged('peach', 'M-12-44H26L28-31Q40-27 37-20Q35-16 31-16Q38-6 32 3Q20 14 0 8Q-14 2-12-18Z'),
    fill('blush', circle(3, -14, 7.5) + circle(32, -22, 4)),
    fill('shell', circle(17, -27, 5.2)),
    line('ink', 1.4, `${circle(17, -27, 5.2)}M8 5Q18 9 27 3`),
    fill('ink', `${circle(19, -26.5, 2.5)}M27-28L26-34 3-41 6-33Z`),
    edged('lacquer', 'M14-7H33Q30 1 20 0Z'),
    fill('shell', 'M16-7H32L31-4H18Z'),
    edged('ink', 'M33-15Q22-20 14-13Q8-8 2-15Q0-2 12-4Q22-6 30-10Q38-7 43-15Q38-13 33-15Z'),
    edged('persimmon', circle(-15, -71, 11)),
    fill('shell', circle(-15, -72, 5.5)),
    edged('shell', 'M36-46L35-33 29-44ZM21-44L18-36 14-44Z'),
    edged('persimmon', 'M-28-40C-34-64-12-76 8-73Q24-71 30-61L44-56Q48-48 40-44Q10-46-8-38L-12-24Z'),
    edged('shell', 'M10-45Q18-58 32-55L45-52Q45-45 40-44Q24-45 10-43Z'),
    fill(
      'ink',
      'M38-59L47-56 43-50ZM2-73L0-58-4-72ZM12-72L7-63 7-73ZM-29-55L-9-54-29-49ZM-27-42L-8-47-24-36Z',
    ),
    edged('gold', 'M12-63L25-60Q16-53 12-63Z'),
    fill('ink', `${circle(19, -59.5, 1.8)}${circle(27, -50, 0.9)}${circle(32, -49, 0.9)}`),
  ),
  /** Covers his eye and his grin. */
  howl: part(
    [19, -13, 36, 50],
    fill('peach', 'M2-36Q14-38 26-35L27-21H10Z'),
    line('ink', 2.4, 'M10-32L23-27 11-22'),
    edged('lacquer', 'M13-4Q22-12 33-7Q34 8 22 8Q14 6 13-4Z'),
    fill('blush', 'M16 3Q23-2 31 3Q24 11 16 3Z'),
  ),
  torso: part(
    [7, -27, 104, 100],
    edged('peach', 'M-30 8C-44-14-44-52-24-68Q0-80 26-66Q40-58 39-46C60-34 62-2 42 12Q6 22-30 8Z'),
    line('blush', 2.4, 'M39-46Q26-39 14-45M41-15q-5-3-5 2q2 4 6 1'),
    edged('persimmon', 'M-30 8C-46-14-46-54-24-69Q-8-76 6-73L2-60 9-55 2-44 10-36 3-27 12-18 6-9 14 4Z'),
    fill('ink', 'M-39-46L-8-42-41-38ZM-41-28L-4-26-39-20ZM-37-12L-8-12-34-5Z'),
    edged('indigo', 'M-35-5Q4 6 52-4Q50 8 42 15Q6 24-30 11Z'),
    line('gold', 3.4, 'M-24 5h.1M-12 8h.1M0 9h.1M12 9h.1'),
    placed(
      { x: 34, y: 7 },
      ...rosette(8, ...edged('gold', circle(0, -8, 4))),
      fill('gold', circle(0, 0, 9)),
      ...edged('cinnabar', 'M0-6L6 0 0 6-6 0Z'),
    ),
  ),
  skirt: part(
    [2, 23, 92, 52],
    edged('persimmon', 'M-31 0H38L44 28 34 25 30 36 20 29 12 39 3 30-7 39-14 29-25 36-28 26-41 29Z'),
    fill('ink', 'M-22 12L-25 31-15 13ZM-6 14L-7 34 1 14ZM10 14L12 34 17 14Z'),
    edged('lacquer', 'M24 8H42L44 38 34 45 25 38Z'),
    fill('gold', 'M34 24L39 31 34 38 29 31Z'),
  ),
  upperArm: part(
    [0, 14, 48, 64],
    edged('peach', 'M-15 0H15Q19 16 12 30A12 12 0 0 1-12 30Q-19 16-15 0Z'),
    edged('gold', 'M-16 15H16L15 21H-15Z'),
    edged('indigo', 'M-20 8C-24-22 24-22 20 8Q0 14-20 8Z'),
    fill('gold', teeth(-17, 7, 6.8, 7, 5)),
    placed({ y: -6, scale: 1.6 }, ...RIVET),
  ),
  forearm: part(
    [1, 16, 36, 64],
    edged('peach', circle(0, 0, 12.5)),
    fist(30, 1.5),
    edged('indigo', 'M-14 5Q0 10 14 5L12 22H-12Z'),
    line('gold', 3.4, 'M-7 15h.1M0 16h.1M7 15h.1'),
    RIVET,
  ),
  thigh: part(
    [0, 13, 48, 68],
    edged('lacquer', 'M-18 0A18 18 0 0 1 18 0C24 14 20 28 14 32A14 12 0 0 1-14 32C-20 28-24 14-18 0Z'),
  ),
  shin: part(
    [0, 8, 34, 50],
    edged('shell', 'M-14 4H14L10 29H-10Z'),
    line('ink', 1.6, 'M-12 12L11 17-10 23 10 27'),
    edged('lacquer', circle(0, 0, 13.5)),
    edged('gold', circle(0, 0, 7)),
    RIVET,
  ),
  boot: part([9, 4, 50, 26], boot('ink', 'gold', 1.15)),
  mallet: part(
    [49, 0, 224, 112],
    edged('sand', 'M-50-4H150V4H-50Z'),
    line('lacquer', 2.4, 'M-40-3l5 6m4-6l5 6m4-6l5 6M62-3l5 6m4-6l5 6'),
    edged('gold', circle(-53, 0, 7)),
    edged('gold', 'M146-7L158 0 146 7Z'),
    edged('indigo', 'M94-42Q82 0 94 42H140Q152 0 140-42Z'),
    folded(
      ...edged('shell', teeth(96, -42, 14, 11, 3)),
      ...edged('gold', 'M93-44H141L144-31H90Z'),
      line('lacquer', 3.4, 'M99-37.5h.1M111-37.5h.1M123-37.5h.1M135-37.5h.1'),
    ),
    placed(
      { x: 117 },
      ...rosette(8, fill('gold', 'M0-23Q8-15 0-9Q-8-15 0-23Z')),
      ...edged('cinnabar', circle(0, 0, 8)),
    ),
  ),
});

export const xiahouShang = {
  stats: XIAHOU_SHANG,
  moves,
  words: { name: 'Xiahou Shang', tip: 'Jump whatever comes along the ground, then strike while he reels.' },
  backdrop: 'pine',
  rig: rigOf({
    size: 0.6,
    bones: {
      neck: [10, -64],
      nearShoulder: [-16, -48],
      farShoulder: [22, -52],
      halfHips: 14,
      arm: 30,
      leg: 31,
      sole: 14,
    },
    style: 'mallet',
    blade: [90, 146],
    body: parts,
    behind: [pin(parts.tail, 'torso', { at: [-30, 6], sway: 0.5, isLoose: true })],
    head: [pin(parts.head, 'head'), pin(parts.howl, 'head', { showsIn: isPained })],
    held: [pin(parts.mallet, 'weapon')],
    isTwoHanded: true,
  }),
} satisfies FighterDefinition;
