import { circle, fill, folded, line, placed } from '../../../../../platform/art.ts';
import { type Art, edged, part, recoloured, teeth } from './part.ts';
import { SOLDIER } from './soldier.ts';

const STAVE: Art = [
  ...folded(...edged('lacquer', 'M5 0C6-22-4-36-14-50Q-18-58-10-68Q-25-60-20-47C-12-32-3-20-3 0Z')),
  ...folded(fill('gold', 'M-7-26L1-29-2-35-10-31Z')),
  ...edged('gold', 'M-4-11H6V11H-4Z'),
];

/** What tells one kind of soldier from another: headgear, tunic and weapon. */
export const ARMS = {
  sword: part(
    [30, -3, 114],
    edged('lacquer', 'M-14-3H12V3H-14Z'),
    line('edge', 5, circle(-18, 0, 4.5)),
    line('gold', 2.6, circle(-18, 0, 4.5)),
    edged('shell', 'M12-4Q44-4 62-12L66-7 84-17C80 4 60 13 44 10Q28 7 12 5Z'),
    fill('mist', 'M12-4Q44-4 62-12L66-7 84-17Q62 6 12 1Z'),
    edged('gold', 'M10-10Q17 0 10 10H15Q20 0 15-10Z'),
  ),
  headband: part(
    [-22, 6, 50],
    edged(
      'cinnabar',
      'M0-2C-12-14-24-4-40-16L-36-6-44-2C-28 6-14-2 0 3ZM0 0C-12 2-18 16-34 14L-28 20-32 27C-14 26-10 10 0 4Z',
    ),
  ),
  topknot: part(
    [0, -56, 50],
    edged('ink', 'M-20-38C-22-58 20-60 21-40ZM-10-52C-18-62-10-72-2-70L-4-78 4-71 10-76C12-66 8-58 2-52Z'),
    edged('gold', 'M-10-57H5V-52H-10Z'),
    edged('cinnabar', 'M-22-42Q0-49 22-45V-37Q0-41-21-34Z'),
  ),
  redTunic: part(
    [0, -26, 66],
    recoloured(SOLDIER.soldierTorso.art, { indigo: 'lacquer', mist: 'sand', sand: 'ink' }),
  ),
  spear: part(
    [55, 0, 240],
    edged('sand', 'M-62-2.2H130V2.2H-62Z'),
    edged('cinnabar', 'M132 0Q124-12 108-11L114-4 106 0 114 4 108 11Q124 12 132 0Z'),
    edged('shell', 'M130 0L141-8 172 0 141 8Z'),
    line('mist', 2, 'M135 0H160'),
  ),
  bow: part([-8, 0, 142], line('edge', 1.4, 'M-19-52V52'), STAVE),
  drawnBow: part(
    [-13, 0, 142],
    line('edge', 1.4, 'M-19-52L-62 0-19 52'),
    STAVE,
    edged('sand', 'M-62-1.3H22V1.3H-62Z'),
    edged('shell', 'M20-6L38 0 20 6 23 0Z'),
    folded(...edged('cinnabar', 'M-60-1L-64-7H-50L-44-1Z')),
  ),
  quiver: part(
    [-10, -14, 96],
    placed(
      { degrees: -28 },
      ...[-12, 0, 12].flatMap((degrees) =>
        placed({ degrees }, line('edge', 2, 'M0 0V-46'), ...edged('shell', 'M0-40L-4-46V-60L0-55 4-60V-46Z')),
      ),
      ...edged('lacquer', 'M-10-26H10L8 30Q0 36-8 30Z'),
      fill('gold', teeth(-9, -14, 6, 8, 3)),
    ),
  ),
  hood: part(
    [-11, -43, 104],
    edged('shell', 'M2-52C-2-72-12-86-30-92C-26-76-16-60 2-52Z'),
    line('cinnabar', 2, 'M0-55Q-12-70-22-84'),
    edged(
      'pine',
      'M27-38C18-62-10-68-26-54Q-36-46-50-48Q-42-32-28-28L-30 2Q-14 8 0 2Q-12-12-8-33Q8-40 27-38Z',
    ),
    line('jade', 2.6, 'M21-42Q2-44-12-36Q-16-14-8 0'),
  ),
  paleTunic: part(
    [0, -26, 66],
    recoloured(SOLDIER.soldierTorso.art, { indigo: 'sand', mist: 'pine', sand: 'lacquer' }),
  ),
  greenSkirt: part([0, 15, 58], recoloured(SOLDIER.soldierSkirt.art, { indigo: 'pine', mist: 'sand' })),
  helmet: part(
    [-1, -35, 84],
    edged('mist', 'M-24-38L-33 0Q-18 6-5 0L-6-38Z'),
    line('indigo', 2, 'M-24-27H-9M-26-18H-9M-28-9H-9'),
    edged('cinnabar', circle(0, -68, 6)),
    edged('mist', 'M-25-38C-26-72 26-72 25-38Z'),
    fill('shell', 'M4-59Q17-56 19-44Q13-53 4-59Z'),
    edged('indigo', 'M-28-42H27L31-34H-28Z'),
    [-20, -9, 2, 13, 23].map((x) => fill('shell', circle(x, -38, 1.4))),
  ),
  mace: part(
    [25, 0, 84],
    edged('lacquer', 'M-14-2.6H40V2.6H-14Z'),
    folded(...edged('shell', 'M38-7L37-17 45-11 51-18 54-8 64 0H38Z')),
    edged('indigo', circle(47, 0, 11)),
    fill('mist', 'M42-7Q52-9 54 1Q50-5 42-7Z'),
  ),
  shield: part(
    [6, 2, 130],
    edged('gold', 'M-16-46Q-4-48 6-60Q16-48 28-46Q32 4 28 54Q16 56 6 64Q-4 56-16 54Q-20 4-16-46Z'),
    fill('lacquer', 'M-12-42Q-2-45 6-54Q14-45 24-42Q28 4 24 50Q14 52 6 58Q-2 52-12 50Q-16 4-12-42Z'),
    // A tiger's mask, folded down its middle.
    placed(
      { x: 6, degrees: 90 },
      ...folded(
        fill('gold', 'M-38 0L-32-9-29 0ZM-16-2L-28-16Q-16-16-12-3ZM-10 0L4-3Q8-10 10 0ZM38 0L44-7 50 0Z'),
        fill('shell', 'M-7-4L-14-16Q0-17-7-4Z'),
        fill('ink', `${circle(-7.5, -11, 2.3)}M15 0L12-15Q32-16 32 0Z`),
        fill('shell', 'M13-13L26-10 14-6ZM15-5L21-2.5 15 0Z'),
      ),
    ),
  ),
  /** Covers a general's open eye. */
  wince: part(
    [12, -25, 22],
    fill('peach', 'M2-30Q12-33 22-27L21-22Q10-18 3-24Z'),
    line('ink', 2.2, 'M7-29L18-25 8-22'),
  ),
};
