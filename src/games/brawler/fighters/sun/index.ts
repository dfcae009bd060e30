import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { RIVET, boot, edged, fist, namedParts, part, scales, teeth } from '../../view/puppets/parts/part.ts';
import { SLIM_BONES, WINCE } from '../../view/puppets/parts/shared.ts';
import { pin, rigOf } from '../../view/puppets/rig.ts';
import type { FighterDefinition } from '../index.ts';
import { SUN, moves } from './stats.ts';

const parts = namedParts('sun', {
  feathers: part(
    [-46, -32, 106, 76],
    edged('gold', 'M0 2C-4-38-40-56-78-40C-86-36-92-30-96-22C-84-34-72-38-58-39C-28-40-10-24-4 2Z'),
    edged('gold', 'M3 2C8-40-20-72-60-66C-68-65-76-61-82-56C-70-61-58-62-46-59C-16-50-1-28-1 2Z'),
    line(
      'lacquer',
      2.2,
      'M-9-16l3-1M-15-26l3-2M-25-35l2-2M-37-40l1-3M-50-41v-3M-63-41v-2M0-16h3M-3-29l3-1M-9-41l3-2M-18-52l2-2M-30-59l1-3M-43-62v-3',
    ),
  ),
  ponytail: part(
    [-24, 19, 66, 66],
    edged(
      'ink',
      'M4-4C-8-16-26-12-30 4C-33 18-38 28-54 30C-46 36-37 35-31 31C-33 39-38 44-44 48C-22 50-10 34-11 16Q-10 6 2 6Z',
    ),
    fill('mist', 'M-8-5C-26-4-22 18-34 28C-18 22-22 2-8-5ZM-15 12C-16 26-20 36-29 42C-17 38-13 26-15 12Z'),
    edged('cinnabar', circle(0, 0, 5.5)),
  ),
  sash: part(
    [-37, 13, 80, 56],
    edged('shell', 'M0-4C-18-12-30 2-46 0C-56-1-62-6-68-12L-66-2-74 1C-60 14-42 10-30 6C-18 2-10 2 0 4Z'),
    edged('gold', 'M0 0C-14 4-20 18-34 24C-42 27-50 26-57 23L-52 31-58 37C-38 40-26 30-18 20Q-10 8 0 6Z'),
  ),
  head: part(
    [2, -33, 60, 82],
    edged('lacquer', 'M-6-8H6V4H-6Z'),
    edged('ink', 'M-22-34C-26-58 18-66 23-40L0-8Q-20-10-22-34Z'),
    edged('peach', 'M-8-42H21Q23-35 22-29L27-20Q26-18 23-17Q24-13 22-10Q22-3 15-2C2-2-8-10-8-22Z'),
    fill('blush', circle(5, -16, 5)),
    fill('cinnabar', 'M18-13.5L24-14 22-11.5 23-9.5Q20-9 18-13.5Z'),
    fill('shell', 'M4-29Q12-31 19-25Q10-19 4-29Z'),
    line('ink', 1.2, 'M4-29Q12-31 19-25Q10-19 4-29Z'),
    fill('ink', circle(13.5, -26, 3)),
    fill('ink', 'M-1-32Q12-33 20-25Q12-30 4-27ZM3-37Q13-37 21-31Q12-34 3-37Z'),
    line('ink', 0.8, 'M-1-32Q12-33 20-25Q12-30 4-27ZM3-37Q13-37 21-31Q12-34 3-37Z'),
    fill('ink', 'M24-42C12-36 2-42-2-34C-4-24-3-14 1-4C-10-10-13-24-12-44Z'),
    edged('cinnabar', 'M-24-36C-28-56-12-64 1-64C14-64 24-55 24-43Z'),
    fill('shell', 'M-4-60C-14-57-19-51-19-45C-15-51-11-56-4-60ZM0-59C-5-55-8-51-8-47C-4-51-2-55 0-59Z'),
    edged('gold', 'M-25-41Q0-49 24-47L27-39Q20-42 14-39Q0-42-24-34Z'),
    edged('gold', 'M8-45Q3-53 6-60Q10-57 12-54Q12-64 18-71Q22-63 21-55Q25-58 29-58Q29-50 23-44Z'),
    fill('jade', 'M16-57Q20-51 16-46Q12-51 16-57Z'),
    placed(
      { x: -13, y: -33 },
      ...edged(
        'shell',
        'M0 -5.5A3.6 3.6 0 1 1 5.2 -1.7A3.6 3.6 0 1 1 3.2 4.4A3.6 3.6 0 1 1 -3.2 4.4A3.6 3.6 0 1 1 -5.2 -1.7A3.6 3.6 0 1 1 0 -5.5Z',
      ),
      fill('cinnabar', circle(0, 0, 2.6)),
    ),
    line('gold', 1.4, 'M-13-24V-16'),
    fill('jade', circle(-13, -14, 2.2)),
  ),
  torso: part(
    [1, -28, 48, 72],
    edged('cinnabar', 'M-15 4C-14-10-21-24-20-40Q-17-54-2-55Q14-55 19-42C23-28 16-10 16 4Z'),
    fill('shell', scales(-17, -36, 7, 5)),
    fill('shell', scales(-16, -28, 7, 5)),
    fill('shell', scales(-13, -20, 7, 4)),
    edged('indigo', 'M-19-47Q-14-55-8-56L-7-61H8L9-55Q17-52 20-42Q16-36 11-39Q6-31 0-39Q-12-36-19-47Z'),
    line('gold', 1.6, 'M-15-47Q-8-40 1-43Q6-37 11-43Q15-40 17-43M-6-57H7'),
    edged('indigo', 'M-16-11Q0-8 17-11V3Q0 6-16 3Z'),
    placed(
      { x: 9, y: -3 },
      ...edged('gold', 'M0-8 3.5-3.5 8 0 3.5 3.5 0 8-3.5 3.5-8 0-3.5-3.5Z'),
      fill('cinnabar', circle(0, 0, 2)),
    ),
  ),
  skirt: part(
    [0, 20, 68, 50],
    edged('shell', 'M-15-2H16L27 36Q0 46-28 36Z'),
    fill('cinnabar', teeth(-21, 37, 7, 6, 6)),
    edged('gold', 'M-16-2H2C4 12 1 24-10 36C-18 32-26 30-31 24Q-21 12-16-2Z'),
    fill('cinnabar', 'M-14-2H0C1 10-1 21-10 30Q-19 27-26 23Q-18 11-14-2Z'),
    fill('shell', scales(-16, 7, 7.5, 2)),
    fill('shell', scales(-19, 15, 8, 2)),
    edged('gold', 'M5-2H17Q21 12 30 22Q26 29 18 34Q6 22 5-2Z'),
    fill('cinnabar', 'M8-2H15Q19 13 25 22L18 29Q9 18 8-2Z'),
    fill('shell', 'M15 12L19 20 17 24 13 19Z'),
  ),
  upperArm: part(
    [0, 12, 32, 52],
    edged('shell', 'M-8 0H8V26A8 8 0 0 1-8 26Z'),
    edged('gold', 'M-11 2H11L13 14 6 15 0 21-6 15-13 14Z'),
    edged('cinnabar', 'M-12 2C-14-15 14-15 12 2Q10 10 0 14Q-10 10-12 2Z'),
    line('gold', 2, 'M-11-2Q0 4 11-2'),
    fill('shell', scales(-9, 4, 6, 3)),
  ),
  forearm: part(
    [0, 14, 24, 50],
    edged('shell', circle(0, 0, 7.5)),
    fist(27, 0.9),
    edged('cinnabar', 'M-9 2Q0 8 9 2L6.5 21H-6.5Z'),
    fill('gold', 'M-6.6 17h13.2v4h-13.2Z'),
    fill('shell', 'M0 7L3 11 0 15-3 11Z'),
    RIVET,
  ),
  thigh: part(
    [0, 20, 32, 68],
    edged('indigo', 'M-11 0A11 11 0 0 1 11 0C14 14 12 30 9 42A9 9 0 0 1-9 42C-13 30-14 14-11 0Z'),
    fill('mist', scales(-7, 16, 7, 2)),
    fill('mist', scales(-7, 24, 7, 2)),
  ),
  shin: part(
    [0, 15, 26, 58],
    edged('cinnabar', 'M-9 2H9Q9 20 6.5 38Q0 42-6.5 38Q-12 18-9 2Z'),
    fill('shell', 'M0 13L4 19 0 25-4 19Z'),
    fill('gold', 'M-7 29h14v3.5h-14Z'),
    edged('gold', 'M0-11Q10-6 10 2Q7 9 0 11Q-7 9-9 2Q-9-6 0-11Z'),
    fill('cinnabar', 'M0-7.5 2.5-2.5 7.5 0 2.5 2.5 0 7.5-2.5 2.5-7.5 0-2.5-2.5Z'),
    RIVET,
  ),
  boot: part([7, 3, 38, 20], boot('lacquer', 'gold', 0.86)),
  ring: part(
    [25, 0, 72, 78],
    placed(
      { x: 21 },
      ...edged(
        'shell',
        'M-16.9 -14.1Q-19.4 -26.7 -3.8 -35.8Q-4.9 -27.6 1.5 -21.9ZM-0.8 -22Q6.9 -32.3 24.1 -26.8Q17.2 -22.1 17.3 -13.5ZM15.8 -15.3Q28.6 -16.5 36 0Q27.9 -2 21.7 3.8ZM21.9 1.5Q31.4 10.2 24.1 26.8Q20.1 19.5 11.7 18.7ZM13.5 17.3Q13.4 30.1 -3.8 35.8Q-1 28 -6.1 21.1ZM-3.8 21.7Q-13.4 30.1 -29.1 21.2Q-21.4 18 -19.8 9.6Z',
      ),
      line('ink', 9, circle(0, 0, 21)),
      line('gold', 6, circle(0, 0, 21)),
      ...rosette(16, fill('lacquer', circle(21, 0, 1.1))),
      line('cinnabar', 6, 'M-19 9A21 21 0 0 1-19-9'),
    ),
  ),
});

export const sun = {
  stats: SUN,
  moves,
  words: {
    name: 'Sun Shangxiang',
    style: 'Quick, and rolls out of a blow',
    ending:
      'Xiahou Yuan lays down his blade, and the drums fall quiet. Sun Shangxiang ties her ribbon to the highest pine, where both armies can see it. Then she races the old general home, and very nearly wins.',
  },
  rig: rigOf({
    size: 0.5,
    bones: SLIM_BONES,
    style: 'rings',
    blade: [0, 57],
    body: parts,
    behind: [
      pin(parts.feathers, 'head', { at: [0, -60], sway: -0.1, isLoose: true }),
      pin(parts.sash, 'torso', { at: [-13, -4], sway: 0.6, isLoose: true }),
      pin(parts.ponytail, 'head', { at: [-21, -50], sway: 0.7, isLoose: true }),
    ],
    head: [pin(parts.head, 'head'), WINCE],
    held: [pin(parts.ring, 'farHand')],
    inFront: [pin(parts.ring, 'weapon')],
  }),
} satisfies FighterDefinition;
