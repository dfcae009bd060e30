import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { RIVET, boot, edged, fist, namedParts, part, scales, teeth } from '../../view/puppets/parts/part.ts';
import {
  DRAWN_BOW,
  GENERAL_BONES,
  LOOSED_BOW,
  SHARED_PARTS,
  WINCE,
  isDrawing,
  isShooting,
} from '../../view/puppets/parts/shared.ts';
import { pin, rigOf } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { HUANG, moves } from './stats.ts';

export const HUANG_PARTS = namedParts('huang', {
  cape: part(
    [-35, 34, 88, 86],
    edged(
      'pine',
      'M6-4C-14-10-26 4-40 14C-52 23-64 24-76 20C-73 30-66 35-58 37C-63 43-69 45-76 46C-68 56-56 57-47 56C-48 63-52 68-57 72C-34 78-8 56 6 22Z',
    ),
    fill(
      'jade',
      'M-10 4C-28 10-40 30-62 29C-40 36-26 18-10 4ZM-10 14C-24 28-36 48-60 48C-34 54-20 34-10 14ZM-8 28C-16 46-26 62-42 68C-22 66-12 46-8 28Z',
    ),
  ),
  plume: part(
    [-20, -3, 56, 44],
    edged(
      'cinnabar',
      'M3 2C8-16-8-26-22-19C-30-15-36-14-44-19C-43-10-37-6-31-5C-35-1-40 0-45-1C-39 8-29 8-23 5C-24 10-27 13-31 15C-16 17-13 2-3 3Z',
    ),
    fill('gold', 'M-2-6C-10-20-22-10-32-10C-20-6-12-15-2-6ZM-5-2C-14-7-20 1-30 2C-18 4-14-3-5-2Z'),
  ),
  head: part(
    [-4, -42, 78, 94],
    edged('gold', 'M-24-40C-26-24-32-14-38-7C-28 2-14 3-4-1V-40Z'),
    fill('lacquer', scales(-26, -24, 7, 3)),
    fill('lacquer', scales(-30, -16, 7, 3)),
    fill('lacquer', scales(-33, -8, 7, 4)),
    edged('peach', 'M-9-42H23Q25-35 24-31L32-20Q33-15 26-15L24-2Q6 6-9-4Z'),
    fill('blush', circle(3, -18, 5)),
    fill('shell', 'M6-29Q13-31 21-26Q13-19 6-29Z'),
    line('ink', 1.6, 'M6-29Q13-31 21-26Q13-19 6-29Z'),
    fill('ink', circle(15.5, -26, 2.7)),
    line('ink', 1.1, 'M6-29L1-30M8-22q4 2.5 8 1.5'),
    edged('gold', 'M-26-38C-30-58-14-68 0-68C15-68 26-57 25-42Z'),
    fill(
      'lacquer',
      'M-2-65C-14-62-21-54-20-46C-17-54-11-60-2-65ZM0-64C-6-59-9-53-8-47C-5-53-3-58 0-64ZM3-64C6-59 7-53 6-48C10-53 8-60 3-64Z',
    ),
    edged('gold', 'M-7-67Q0-75 7-67ZM-2-72L0-86 3-72Z'),
    edged('cinnabar', 'M-28-44Q0-49 26-47L32-40Q0-42-28-36Z'),
    fill('shell', circle(-2, -44, 1.3)),
    fill('shell', circle(5, -44.1, 1.3)),
    fill('shell', circle(12, -44.2, 1.3)),
    fill('shell', circle(19, -44.3, 1.3)),
    edged('jade', 'M19-47Q15-56 24-63Q24-57 28-55Q31-49 26-45Z'),
    edged('shell', 'M24-30C18-36 10-39 3-37Q-2-37-6-41Q-6-34-1-32Q-5-30-8-31Q-4-26 3-30C10-33 17-31 24-28Z'),
    edged('shell', 'M-12-24C-26-22-36-34-40-54C-35-49-31-48-28-48C-30-53-30-57-29-62C-24-50-8-48-7-34Z'),
    fill(
      'jade',
      'M-16-30C-26-32-31-38-34-45C-28-38-22-36-16-30ZM-14-36C-20-41-24-46-26-52C-21-45-17-43-14-36Z',
    ),
    edged('gold', circle(-12, -29, 6)),
    fill('cinnabar', circle(-12, -29, 2.6)),
  ),
  beard: part(
    [1, 23, 52, 72],
    edged(
      'shell',
      'M-20-10C-14-2-6 2 2-1L14-3C20 8 21 20 16 32C13 42 6 50-6 56C-3 50-2 46-3 42C-7 46-12 48-17 48C-13 43-11 38-12 33C-15 35-19 35-22 34C-17 28-17 22-20 14Q-24 2-20-10Z',
    ),
    fill(
      'mist',
      'M-15 4C-14 14-10 20-13 28C-7 20-11 12-15 4ZM-6 10C-2 20-2 30-7 39C1 31 0 19-6 10ZM4 12C8 22 7 34 2 45C11 34 11 22 4 12ZM12 10Q15 18 13 27Q18 18 12 10Z',
    ),
    fill('lacquer', 'M4 1H14Q13 7 8 7Q4 6 4 1Z'),
    edged('shell', 'M12-5C4-8-2 2-13 3C-6 10 6 5 12-1C15 3 19 5 24 4C20 0 18-7 12-5Z'),
  ),
  torso: part(
    [1, -27, 62, 72],
    edged('gold', 'M-21 4C-22-10-29-26-26-42Q-22-58-4-59Q18-60 25-44C31-28 25-10 22 4Z'),
    fill('lacquer', scales(-24, -42, 8, 6)),
    fill('lacquer', scales(-20, -34, 8, 6)),
    fill('lacquer', scales(-23, -26, 8, 6)),
    fill('lacquer', scales(-18, -18, 8, 5)),
    edged('cinnabar', 'M-22-52Q-4-66 18-56Q16-46 4-45Q-12-44-22-52Z'),
    edged('shell', circle(13, -28, 9.5)),
    fill('jade', circle(13, -28, 5)),
    edged('cinnabar', 'M-23-10Q0-6 24-10L23 4Q0 7-22 4Z'),
    line('gold', 1.4, 'M-18-2Q0 1 6-1'),
    placed(
      { x: 14, y: -2 },
      ...edged(
        'gold',
        'M0 -7.5A4.4 4.4 0 0 1 6.5 -3.8A4.4 4.4 0 0 1 6.5 3.7A4.4 4.4 0 0 1 0 7.5A4.4 4.4 0 0 1 -6.5 3.8A4.4 4.4 0 0 1 -6.5 -3.8A4.4 4.4 0 0 1 0 -7.5Z',
      ),
      fill('jade', circle(0, 0, 3)),
    ),
  ),
  skirt: part(
    [0, 19, 76, 48],
    edged('jade', 'M-21-2H22L29 32Q2 44-31 32Z'),
    edged('pine', 'M-22-2H4C5 12 3 24-2 33Q-20 37-35 27Q-27 14-22-2Z'),
    fill('gold', 'M-20-2H1C2 10 0 20-4 28Q-18 31-29 25Q-23 12-20-2Z'),
    fill('lacquer', scales(-22, 6, 7.5, 3)),
    fill('lacquer', scales(-24, 13, 8, 3)),
    fill('lacquer', scales(-26, 20, 7.5, 3)),
    edged('pine', 'M10-2H23Q28 12 34 24Q28 30 23 39Q16 32 10 29Z'),
    fill('gold', 'M20 10L25 21 22 30 15 22Z'),
  ),
  upperArm: part(
    [0, 12, 40, 58],
    edged('jade', 'M-11 0H11L11 26A10 10 0 0 1-10 27Z'),
    edged('pine', 'M-15 2H15L17 17Q12 24 6 20Q0 26-6 20Q-12 24-17 17Z'),
    edged('gold', 'M-15 2C-17-19 17-19 15 2Q16 9 13 12Q0 19-13 12Q-16 9-15 2Z'),
    fill('lacquer', scales(-12, 6, 8, 3)),
    placed(
      { y: -2 },
      fill(
        'lacquer',
        'M0 -5.5A3.3 3.3 0 0 1 4.8 -2.8A3.3 3.3 0 0 1 4.8 2.7A3.3 3.3 0 0 1 0 5.5A3.3 3.3 0 0 1 -4.8 2.8A3.3 3.3 0 0 1 -4.8 -2.8A3.3 3.3 0 0 1 0 -5.5Z',
      ),
    ),
    fill('shell', circle(0, -2, 2)),
  ),
  forearm: part(
    [0, 14, 28, 54],
    edged('jade', circle(0, 0, 9.5)),
    fist(28, 1.1),
    edged('gold', 'M-11 3Q0 8 11 3L8 21H-8Z'),
    fill('lacquer', teeth(-7.5, 18, 5, 7, 3)),
    RIVET,
  ),
  thigh: part(
    [0, 20, 40, 74],
    edged('jade', 'M-14 0A14 14 0 0 1 14 0C18 14 16 30 11 42A11 11 0 0 1-11 42C-17 30-18 14-14 0Z'),
    fill('pine', 'M-9 20Q-9 31-4 37Q-6 28-9 20ZM10 18Q10 30 5 36Q7 27 10 18Z'),
  ),
  shin: part(
    [0, 16, 30, 58],
    edged('pine', 'M-11 2H11Q11 20 8 39Q0 44-8 39Q-14 18-11 2Z'),
    edged('gold', 'M-3 4H12Q12 20 9 36H-1Q-5 18-3 4Z'),
    fill('lacquer', scales(0, 13, 9, 1)),
    fill('lacquer', scales(0, 21, 9, 1)),
    edged(
      'gold',
      'M0 -9A5.2 5.2 0 0 1 7.8 -4.5A5.2 5.2 0 0 1 7.8 4.5A5.2 5.2 0 0 1 0 9A5.2 5.2 0 0 1 -7.8 4.5A5.2 5.2 0 0 1 -7.8 -4.5A5.2 5.2 0 0 1 0 -9Z',
    ),
    RIVET,
  ),
  boot: part([8, 4, 44, 24], boot('ink', 'gold', 1)),
  /** On the arrow's head, once the bow is fully drawn. */
  gleam: part(
    [0, 0, 58, 58],
    rosette(4, ...edged('gold', 'M0-26L6-6 0 0-6-6Z')),
    fill('shell', 'M0-12L4-4 12 0 4 4 0 12-4 4-12 0-4-4Z'),
  ),
  glaive: part(
    [45, -7, 280, 56],
    edged('lacquer', 'M-74-2.6H100V2.6H-74Z'),
    [-58, -24, 10, 44, 78].map((x) => fill('gold', `M${x} -2.6h3v5.2h-3Z`)),
    edged('gold', 'M-72-5L-92 0-72 5-68 0Z'),
    edged('cinnabar', 'M94 0C88-12 78-16 66-12C70-16 70-20 68-24C84-28 96-16 98 0Z'),
    edged('shell', 'M104-6H124L129-17 136-8C152-9 168-16 182-32C184-2 160 20 128 17Q112 16 104 8Z'),
    fill('mist', 'M104-6H124L129-17 136-8C152-9 168-16 182-32C174-6 150 8 104 5Z'),
    line('pine', 1.6, 'M116 0H136Q150-1 156-7q-6-2-7 3'),
    fill('ink', circle(129, -7, 1.8)),
    edged('gold', 'M92-6Q100-12 112-9L106-2 114 3 108 11Q98 12 92 6Z'),
    fill('lacquer', circle(101, -3, 2)),
  ),
});

export const huang = {
  stats: HUANG,
  moves,
  words: {
    name: 'Huang Zhong',
    style: 'Slow and strong, with a bow',
    ending:
      'Xiahou Yuan lays down his blade, and the drums fall quiet. That night the young officers save Huang Zhong the seat nearest the fire. Nobody calls him too old again. He is up before all of them, practising.',
  },
  backdrop: 'jade',
  rig: rigOf({
    size: 0.5,
    bones: GENERAL_BONES,
    style: 'glaive',
    blade: [104, 182],
    body: HUANG_PARTS,
    behind: [
      pin(HUANG_PARTS.glaive, 'torso', { at: [-18, -8], turn: -112, showsIn: isShooting }),
      pin(HUANG_PARTS.cape, 'torso', { at: [-14, -52], sway: 0.75, isLoose: true }),
    ],
    head: [
      pin(HUANG_PARTS.plume, 'head', { at: [-1, -71], sway: 0.4 }),
      pin(HUANG_PARTS.head, 'head'),
      WINCE,
      pin(HUANG_PARTS.beard, 'head', { at: [13, -10], sway: 0.4 }),
    ],
    held: [pin(HUANG_PARTS.glaive, 'weapon', { showsIn: (pose) => !isShooting(pose) }), LOOSED_BOW],
    inFront: [
      pin(SHARED_PARTS.nockedBow, 'farHand', { showsIn: (pose) => pose === 'nock' }),
      DRAWN_BOW,
      pin(HUANG_PARTS.gleam, 'farHand', { at: [40, 0], showsIn: isDrawing }),
    ],
    isTwoHanded: true,
  }),
} satisfies FighterDefinition;
