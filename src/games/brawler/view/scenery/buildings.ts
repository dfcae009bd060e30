import { type Cut, circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { type Paint, type SceneryPiece, flat, shadowed } from './scenery.ts';

/** Its eaves are at y = 0. */
const roof = (colour: Paint): Cut<Paint>[] => [
  fill(colour, 'M-54-11Q-44-7-34-13Q-24-19-20-29H20Q24-19 34-13Q44-7 54-11Q50 0 40 0H-40Q-50 0-54-11Z'),
  line(
    'sky',
    1,
    'M-15-25Q-19-13-30-5M-10-25Q-13-13-20-5M-5-25Q-6-13-10-5M0-25V-5M5-25Q6-13 10-5M10-25Q13-13 20-5M15-25Q19-13 30-5',
  ),
  fill('pine', 'M-27-36Q-22-31-16-32H16Q22-31 27-36Q26-28 20-27H-20Q-26-28-27-36Z'),
];

export const tent = (colour: Paint) =>
  shadowed(
    [-54, -66, 54, 0],
    fill('shell', 'M-44 0L-38-32H38L44 0Z'),
    fill('pine', 'M0-32Q-3-10-14 0H14Q3-10 0-32Z'),
    fill('sand', 'M27-23l5 7-5 7-5-7ZM-27-23l5 7-5 7-5-7Z'),
    ...placed({ y: -29 }, ...roof(colour)),
  );

export const TOWER = shadowed(
  [-36, -122, 36, 0],
  line(
    'sand',
    3,
    'M-18 0L-12-62M18 0L12-62M-17-6L14-32-13-58M17-6L-14-32 13-58M-15-32H15M-13-62V-92M13-62V-92',
  ),
  fill('sand', 'M-20-74H20V-59H-20Z'),
  fill(
    'paper',
    'M-13.5-71l3 4.5-3 4.5-3-4.5ZM-4.5-71l3 4.5-3 4.5-3-4.5ZM4.5-71l3 4.5-3 4.5-3-4.5ZM13.5-71l3 4.5-3 4.5-3-4.5Z',
  ),
  ...placed({ y: -89, scale: 0.65, scaleY: 0.85 }, ...roof('jade')),
);

export const banner = (cloth: Paint, emblem: Paint) =>
  shadowed(
    [-4, -140, 70, 0],
    line('pine', 2.4, 'M0 0V-128'),
    fill('pine', 'M0-140L3.5-130 0-125-3.5-130Z'),
    fill(
      cloth,
      'M1-122L12-127 15-119 27-121 28-112 41-113 40-104 54-103 51-96 70-88 50-85 51-78 38-80 36-72 25-76 21-68 12-73 1-66Z',
    ),
    fill(emblem, 'M4-115Q24-106 48-91Q24-86 4-74Z'),
    fill(cloth, circle(17, -95, 7)),
    fill(emblem, 'M14.5-97.5h5v5h-5Z'),
  );

export const FENCE = shadowed(
  [-41, -25, 41, 3],
  line('sand', 2.4, 'M-40-9H40'),
  ...[-40, -20, 0, 20].map((x) => fill('sand', `M${x} 2l3 1 14-20 2-7-5 5ZM${x + 19} 2l-5-1-12-18-2-7 5 5Z`)),
);

export const DRUM = shadowed(
  [-24, -60, 24, 0],
  line('lacquer', 3.5, 'M-18 0L12-30M18 0L-12-30M-14-6H14'),
  fill('cinnabar', circle(0, -38, 21)),
  fill('shell', circle(0, -38, 15)),
  ...placed({ y: -38 }, ...rosette(6, fill('cinnabar', 'M0-3Q5-7 0-12Q-5-7 0-3Z'))),
  line('gold', 2.6, 'M0-56h.1M13-51h.1M18-38h.1M13-25h.1M0-20h.1M-13-25h.1M-18-38h.1M-13-51h.1'),
);

export const RACK = shadowed(
  [-32, -78, 32, 0],
  line('sand', 2, 'M-16-2V-60M0-2V-62M16-2V-56'),
  fill('mist', 'M-16-76l4 12-4 6-4-6ZM-1-58V-78Q10-70 5-58ZM16-70l3 9 5-5q0 11-8 11t-8-11l5 5Z'),
  fill('cinnabar', 'M-16-59l5 9-5-2-5 2ZM0-59l5 9-5-2-5 2Z'),
  line('lacquer', 3.5, 'M-27 0V-44M27 0V-44M-30-38H30M-27-10H27'),
);

export const TARGET = shadowed(
  [-20, -60, 20, 0],
  line('sand', 3, 'M-15 0L0-44 15 0M0-30V0'),
  ...(['gold', 'shell', 'pine', 'shell', 'cinnabar'] as const).map((colour, ring) =>
    fill(colour, circle(0, -40, 19 - 3.6 * ring)),
  ),
);

export const CART = shadowed(
  [-38, -50, 52, 0],
  fill('shell', 'M-30-24Q-36-42-18-40Q-4-42-6-24ZM-4-24Q-8-42 10-40Q26-42 22-24Z'),
  fill('peach', 'M-18-38Q-20-52-4-49Q12-52 10-38Z'),
  line('lacquer', 3.5, 'M-35-22H26L50-4'),
  line('sand', 2, 'M-4-28V0M-18-14H10M-14-24L6-4M6-24L-14-4'),
  line('pine', 3, circle(-4, -14, 13)),
);

export const STONE_LANTERN = shadowed(
  [-20, -62, 20, 0],
  fill('mist', 'M-12 0L-8-6H-4V-24H-11V-43H11V-24H4V-6H8L12 0Z'),
  fill('blaze', 'M-6-40H6V-28H-6Z'),
  fill('flame', 'M0-39q6 8 0 10q-6-2 0-10Z'),
  fill('pine', `M-20-48Q-8-46-2-56H2Q8-46 20-48Q17-41 10-41H-10Q-17-41-20-48Z${circle(0, -58, 3)}`),
);

export const PAVILION = shadowed(
  [-54, -98, 54, 0],
  line('cinnabar', 4, 'M-32-6V-62M32-6V-62'),
  line('cinnabar', 1.8, 'M-32-54H32M-32-22H-12V-6M32-22H12V-6M-22-22V-6M22-22V-6M0-54V-48'),
  fill('blaze', 'M-3-49C-10-46-10-38-3-35V-30H3V-35C10-38 10-46 3-49Z'),
  fill('sand', 'M-44 0V-4H-38V-8H38V-4H44V0Z'),
  ...placed({ y: -60 }, ...roof('jade')),
);

export const PAGODA = shadowed(
  [-44, -146, 44, 0],
  ...[0, 1, 2, 3].flatMap((storey) =>
    placed<Paint>(
      { y: -storey * (36 - 2 * storey), scale: 0.8 - 0.12 * storey },
      fill('shell', 'M-26 0V-30H26V0Z'),
      fill('lacquer', 'M-6 0V-14Q0-24 6-14V0ZM-26 0V-30H-22V0ZM26 0V-30H22V0Z'),
      ...placed({ y: -26, scaleY: 0.7 }, ...roof('cinnabar')),
    ),
  ),
  line('gold', 2, 'M0-112V-138M-5-120H5M-4-126H4M-2-132H2'),
);

/** A length of 100 units of the fortress's wall. */
export const RAMPART = flat(
  [-51, -78, 51, 0],
  fill('near', `M-51 0V-66H-45${'v-12h15v12h10'.repeat(3)}v-12h15v12H51V0Z`),
  line('far', 1.2, 'M-50-58H50M-42-44H-4M-30-33H20M8-20H44M-22-44v11M-6-33v-11M16-33v13M-44-14H-16'),
);

export const GATE = shadowed(
  [-84, -168, 84, 0],
  fill('near', 'M-72 0L-64-88H64L72 0Z'),
  line('far', 1.2, 'M-62-78H62M-60-50H-38M38-34H62M-64-22H-40M44-60H60'),
  fill('pine', 'M-29 0V-42A29 29 0 0 1 29-42V0Z'),
  fill('lacquer', 'M-25 0V-42A25 25 0 0 1-1-67V0ZM25 0V-42A25 25 0 0 0 1-67V0Z'),
  line('gold', 3, [-48, -32, -16].map((y) => `M-17 ${y}h.1m9 0h.1m16 0h.1m9 0h.1`).join('')),
  fill('cinnabar', 'M-52-88V-118H52V-88Z'),
  fill('blaze', `M-44-110${'h10v14h-10Zm19.5 0'.repeat(5)}`),
  ...placed({ y: -114, scale: 1.55, scaleY: 0.8 }, ...roof('jade')),
  ...placed({ y: -138, scale: 0.95, scaleY: 0.8 }, ...roof('jade')),
);

/** The yard's gateway, with a path of arrows across the floor before it. */
export const WAY_OUT = shadowed(
  [-72, -162, 72, 182],
  line('cinnabar', 7, 'M-42 0V-122M42 0V-122'),
  line('cinnabar', 4, 'M-52-104H52'),
  fill('sand', 'M-51 3V-9H-33V3ZM33 3V-9H51V3Z'),
  fill('blaze', 'M-17-119H17V-97H-17Z'),
  fill('lacquer', 'M-11-110H2V-115L12-108 2-101V-106H-11Z'),
  ...placed({ y: -120, scale: 1.3, scaleY: 1.1 }, ...roof('jade')),
  ...[40, 100, 160].map((y) => fill('mark', `M-34 ${y}${'l-18-16h16l18 16-18 16h-16Zm34 0'.repeat(3)}`)),
);

const WALL_CUTS: Cut<Paint>[] = [
  fill('shell', 'M-51 0V-52H51V0Z'),
  fill('mist', 'M-51 0V-13H51V0Z'),
  fill('jade', `M-51-62H51V-52H50${'q-5 8-10 0'.repeat(10)}H-51Z`),
  line('mist', 1, 'M-45-59v7M-35-59v7M-25-59v7M-15-59v7M-5-59v7M5-59v7M15-59v7M25-59v7M35-59v7M45-59v7'),
  fill('pine', 'M-51-65H51V-60H-51Z'),
];

/** Lengths of 100 units, which overlap a little so that no seam shows. */
export const WALLS: SceneryPiece[] = [
  [],
  [line<Paint>('straw', 1.2, 'M-30-38H4M-38-31H14M-20-24H6M-14-38v7M-4-31v7M-26-31v4')],
  [
    fill<Paint>('pine', 'M-14-30L-7-42H7L14-30 7-18H-7Z'),
    ...placed<Paint>({ y: -30 }, ...rosette(6, fill('shell', 'M0-2Q4-6 0-10Q-4-6 0-2Z'))),
  ],
  [line<Paint>('straw', 1.2, 'M8-27H38M0-20H30M20-27v7')],
  [
    fill<Paint>('pine', circle(0, -30, 12)),
    line<Paint>('shell', 1.5, 'M-12-30L0-42 12-30 0-18ZM-12-30H12M0-42V-18'),
  ],
  [
    fill<Paint>('sand', 'M-22-36Q0-50 22-36L11-21Q0-27-11-21Z'),
    line<Paint>('shell', 1.5, 'M-12-42L-5-23M0-44V-24M12-42L5-23'),
  ],
  [
    fill<Paint>('lacquer', 'M-24 0V-56H24V0Z'),
    fill<Paint>('cinnabar', 'M-20 0V-50H-1V0ZM20 0V-50H1V0Z'),
    line<Paint>('gold', 3, 'M-15-42h.1M-7-42h.1M7-42h.1M15-42h.1M-15-16h.1M-7-16h.1M7-16h.1M15-16h.1'),
    line<Paint>('gold', 1.4, circle(-6, -29, 3) + circle(6, -29, 3)),
    ...placed({ y: -53, scale: 0.8 }, ...roof('jade')),
  ],
].map((opening) => ({ bounds: [-51, -84, 51, 0], art: [...WALL_CUTS, ...opening] }));
