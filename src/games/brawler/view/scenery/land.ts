import { circle, fill, line } from '../../../../platform/art.ts';
import { MOON, STARS } from './lights.ts';
import { type Band, type Paint, type Plane, type Row, type SceneryPiece, flat, shadowed } from './scenery.ts';

const SUN = flat([-86, -86, 86, 86], fill('glow', circle(0, 0, 86)), fill('sun', circle(0, 0, 68)));

export const CLOUD = shadowed(
  [-50, -28, 64, 20],
  fill(
    'shell',
    'M-36 12C-52 12-53-9-37-9C-38-26-15-31-8-18C1-29 21-23 19-8C29-11 36-3 33 4C44 7 55 4 64-3C58 13 40 18 24 13C16 20 4 19-1 13C-10 21-29 20-36 12Z',
  ),
  line(
    'mark',
    2,
    'M-37-9C-28-8-25 3-33 5C-38 6-40 1-37-1M-8-18C-2-8-8 3-18 1C-25-1-25-11-18-11C-14-11-13-6-17-5M19-8C17 1 8 2 6-3C5-6 8-9 11-7M-1 13C5 6 14 11 22 6',
  ),
);

export const BIRDS = flat(
  [-28, -20, 33, 4],
  fill(
    'mark',
    'M0 0q-5-8-13-6q8 1 13 9q5-8 13-11q-9-1-13 8ZM22-12q-4-6-10-4q6 0 10 6q4-6 10-8q-7-1-10 6ZM-20-14q-3-5-8-4q5 1 8 6q3-5 8-7q-6 0-8 5Z',
  ),
);

const PEAK_CUTS = [
  {
    top: -101,
    outline:
      'M-84 0C-66-8-58-30-50-48Q-45-57-39-49L-32-39C-24-58-18-80-10-96Q-4-105 2-95C8-84 12-72 17-62Q23-72 29-63C40-42 52-10 84 0Z',
    clefts:
      'M-32-39C-27-28-20-16-8-8C-22-13-29-27-32-39ZM17-62C21-46 26-30 38-16C23-27 19-46 17-62ZM-5-92C-4-76-14-60-18-44C-16-62-8-76-5-92ZM-2-74C-1-62-8-50-10-38C-10-52-4-62-2-74ZM2-56C3-47-1-39-2-30C-3-40 0-47 2-56ZM-45-45C-45-34-52-24-57-14C-54-25-47-35-45-45Z',
  },
  {
    top: -114,
    outline:
      'M-84 0C-60-6-52-24-48-52C-46-74-44-86-37-88C-29-89-27-76-24-62Q-19-70-14-62L-9-50C-4-72-4-108 8-113C20-116 22-88 26-68Q28-52 33-40Q41-52 48-38C56-20 62-6 84 0Z',
    clefts:
      'M-24-62C-22-44-18-28-8-14C-22-25-25-44-24-62ZM8-105C10-86 2-70 0-50C-1-70 6-86 8-105ZM13-84C16-68 10-56 10-40C7-56 13-68 13-84ZM33-40C35-28 40-18 48-10C37-16 33-28 33-40ZM-37-80C-35-64-40-50-42-36C-43-52-38-64-37-80Z',
  },
];

export const peaks = (colour: Paint, detail: number): SceneryPiece[] =>
  PEAK_CUTS.map(({ top, outline, clefts }) => ({
    bounds: [-84, top, 84, 0],
    shadow: [0.7, 0.4],
    detail,
    art: [fill(colour, outline), fill('sky', clefts)],
  }));

const SWELL = 'M-50 2C-30 1-22-11-4-11C16-11 26 1 50 2V3H-50Z';

/** Overlapped along a band's edge, these make it roll without a seam. */
export const swells = (colour: Paint, y: number, height = 1): Row => ({
  pieces: [{ ...flat([-50, -12, 50, 3], fill(colour, SWELL)), shadow: [0, -1.2] }],
  spacing: 150,
  y: [y - 1, y],
  size: [0.7 * height, 1.2 * height],
  stretch: 3.2 / height,
  stray: 0.5,
});

/** A strip of land with a rolling top. */
export const terrace = (colour: Paint, top: number, bottom: number, height = 1): (Row | Band)[] => [
  swells(colour, top, height),
  { colour, top, bottom },
];

export const grass = (colour: Paint): SceneryPiece => ({
  bounds: [-10, -17, 14, 0],
  detail: 1.4,
  art: [fill(colour, 'M0 0Q-3-7-10-10Q-3-10 1-4Q0-12 3-17Q5-10 4-4Q8-10 14-10Q8-6 6 0Z')],
});

export const RUTS = flat(
  [-40, -3, 40, 7],
  fill('mark', 'M-40 0q40-4 80 0q-40 1-80 0m24 6q20-3 40 0q-20 1-40 0'),
);

export const PEBBLES = flat(
  [-13, -5, 15, 4],
  fill('mark', 'M-13 0q2-6 8-4q4 1 5 4ZM3 3q2-4 6-2l1 2ZM9-2q3-4 6 0Z'),
);

export const ROCK = shadowed(
  [-36, -42, 38, 0],
  fill('near', 'M-36 0L-30-18-20-22-14-38 2-42 14-30 16-20 28-22 38 0Z'),
  fill('sky', 'M-12-34Q-12-20-20-8Q-17-22-12-34ZM2-36Q9-24 6-10Q4-24 2-36ZM16-20Q18-10 25-4Q16-8 16-20Z'),
  fill('fringe', 'M-16-35L-14-39 2-43 12-33Q6-37 2-34Q-3-39-7-34Q-11-38-16-35Z'),
);

/** The floor, which passes at the fighters' pace: what stands at its back, and what lies on it. `lamps` are lit at night. */
export function floor(standing: readonly Row[], lying: readonly Row[], lamps: Row): Plane {
  return {
    pace: 1,
    parts: [
      ...terrace('bank', 234, 247, 0.6),
      ...standing,
      ...terrace('ground', 246, 442, 0.5),
      ...lying,
      { ...lamps, only: 'night' },
      { pieces: [grass('verge')], spacing: 130, y: [243, 250], size: [0.6, 0.9], gaps: 0.25 },
      { pieces: [grass('fringe')], spacing: 70, y: [436, 440], size: [1, 1.5], gaps: 0.35, stray: 1 },
      ...terrace('fringe', 440, 449),
      { pieces: [grass('verge')], spacing: 90, y: [446, 449], size: [1, 1.6], gaps: 0.3, stray: 1 },
      ...terrace('verge', 448, Infinity, 0.7),
    ],
  };
}

export const TRODDEN: readonly Row[] = [
  { pieces: [RUTS, PEBBLES], spacing: 170, y: [268, 330], size: [0.6, 1] },
  { pieces: [RUTS, PEBBLES], spacing: 190, y: [340, 415], size: [0.9, 1.3] },
];

/** The sky, with a paler drift along its top, and the sun or the moon in one place. */
export function sky(sun: { x: number; y: number; size: number }): Plane {
  const drift = flat([-50, -4, 50, 30], fill('glow', 'M-50-4H50V0C28 2 20 29-2 29C-22 29-30 2-50 0Z'));
  return {
    pace: 0.02,
    parts: [
      { colour: 'sky', top: 28, bottom: 236 },
      { pieces: [drift], spacing: 480, y: [29, 29], size: [0.7, 1.1], stretch: 4.6, stray: 0.1 },
      { colour: 'glow', top: -Infinity, bottom: 30 },
      { pieces: STARS, spacing: 75, y: [10, 150], size: [0.8, 1.2], only: 'night' },
      { piece: SUN, ...sun, only: 'day' },
      { piece: MOON, ...sun, y: Math.min(sun.y, 125), only: 'night' },
    ],
  };
}
