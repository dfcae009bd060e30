import { fill, line } from '../../../../platform/art.ts';
import type { StageName } from '../../rules/state.ts';
import {
  CART,
  DRUM,
  FENCE,
  GATE,
  PAGODA,
  PAVILION,
  RACK,
  RAMPART,
  STONE_LANTERN,
  TARGET,
  TOWER,
  WALLS,
  WAY_OUT,
  banner,
  tent,
} from './buildings.ts';
import {
  BLUE_BANNER,
  CLOUDS,
  DAYLIGHT,
  FAR_PEAKS,
  HILLS,
  MOONLIGHT,
  PAVING,
  RED_BANNER,
  SKY_LANTERNS,
  lamps,
  strung,
} from './common.ts';
import { CLOUD, ROCK, TRODDEN, floor, peaks, sky, terrace } from './land.ts';
import { BRAZIER, CAMPFIRE, FIREFLIES, LANTERN_POST } from './lights.ts';
import { PINE, PLUM_TREE, SHOOTS, bamboo, fallenLeaves, youngBamboo } from './plants.ts';
import { type Scenery, flat } from './scenery.ts';

const RIPPLES = flat(
  [-30, -5, 30, 5],
  fill('shell', 'M-30 0q7-7 15 0q7-7 15 0q7-7 15 0q-8-4-15 2q-8-6-15 0q-7-6-15-2ZM4 4q13-3 26 0q-13 1-26 0Z'),
);

const CRACK = flat([-36, -7, 36, 9], line('mark', 1.3, 'M-35 0l16-3 9 5 18-7 26 3M-10 2l5 6h15'));

const GARDEN = [PLUM_TREE, youngBamboo('jade'), PAGODA, PINE, TOWER];
const TENTS = [tent('jade'), tent('indigo'), tent('cinnabar')];
const FAR_GROVE = [bamboo('near', 'far', 0.8), youngBamboo('near')];
const NEAR_GROVE = [youngBamboo('jade'), bamboo('jade', 'bank'), PAVILION, ROCK];
const SUMMIT = [PINE, BLUE_BANNER, banner('lacquer', 'gold')];

const YARD: Scenery = {
  colours: {
    day: { ...DAYLIGHT, ground: ['straw', 'paper', 0.35], mark: ['sand', 'straw', 0.3] },
    night: MOONLIGHT,
  },
  planes: [
    sky({ x: 250, y: 140, size: 0.75 }),
    ...HILLS,
    { pace: 0.6, parts: [{ pieces: GARDEN, spacing: 200, y: [212, 226], size: [0.85, 1.05] }] },
    { pace: 0.85, parts: [{ pieces: WALLS, spacing: 100, y: [233, 233], stray: 0 }, strung(170)] },
    floor(
      [{ pieces: [RACK, TARGET, DRUM, RED_BANNER], spacing: 210, y: [241, 243], size: [0.85, 0.95] }],
      [...PAVING, { pieces: [fallenLeaves('peach')], spacing: 130, y: [260, 420], size: [0.4, 0.6] }],
      lamps(390, LANTERN_POST),
    ),
    { pace: 1, parts: [{ piece: WAY_OUT, x: 1510, y: 246, size: 1 }] },
  ],
};

const CAMP: Scenery = {
  colours: { day: DAYLIGHT, night: MOONLIGHT },
  planes: [
    sky({ x: 500, y: 160, size: 1 }),
    ...HILLS,
    {
      pace: 0.65,
      parts: [
        { pieces: [RED_BANNER, TOWER, BLUE_BANNER], spacing: 230, y: [230, 234], size: [0.8, 1] },
        { pieces: [FENCE], spacing: 80, y: [229, 229], stray: 0, gaps: 0.2 },
        { pieces: TENTS, spacing: 250, y: [233, 236], size: [0.7, 1], gaps: 0.15, stray: 0.5 },
      ],
    },
    floor(
      [
        { pieces: [CART, DRUM, RACK, TARGET], spacing: 420, y: [241, 243], size: [0.75, 0.9] },
        { pieces: [bamboo('pine', 'jade')], spacing: 700, y: [242, 244], size: [1, 1.1], stray: 0.3 },
      ],
      TRODDEN,
      lamps(330, CAMPFIRE, LANTERN_POST, BRAZIER),
    ),
  ],
};

const BAMBOO_PASS: Scenery = {
  colours: {
    day: {
      sky: ['paper', 'mist', 0.3],
      glow: ['shell', 'mist', 0.15],
      sun: 'shell',
      far: ['paper', 'mist', 0.7],
      near: ['mist', 'jade', 0.22],
      bank: ['jade', 'mist', 0.3],
      ground: ['straw', 'mist', 0.22],
      mark: ['sand', 'mist', 0.45],
      fringe: 'jade',
      verge: 'pine',
    },
    night: {
      ...MOONLIGHT,
      sky: ['midnight', 'pine', 0.3],
      glow: ['midnight', 'jade', 0.26],
      far: ['indigo', 'pine', 0.45],
      near: ['indigo', 'jade', 0.42],
      bank: ['jade', 'indigo', 0.5],
      ground: ['moonlight', 'jade', 0.36],
      mark: ['indigo', 'jade', 0.5],
      fringe: ['pine', 'indigo', 0.4],
    },
  },
  planes: [
    sky({ x: 420, y: 105, size: 0.7 }),
    { pace: 0.12, parts: [FAR_PEAKS] },
    {
      pace: 0.3,
      parts: [
        { pieces: FAR_GROVE, spacing: 130, y: [206, 212], size: [0.85, 1], gaps: 0.15 },
        ...terrace('near', 206, 216),
        ...terrace('far', 215, 236, 0.4),
        { pieces: [RIPPLES], spacing: 80, y: [217, 225], size: [0.6, 1] },
      ],
    },
    {
      pace: 0.65,
      parts: [
        { pieces: NEAR_GROVE, spacing: 150, y: [234, 237], size: [0.93, 1.05] },
        { pieces: [FIREFLIES], spacing: 95, y: [120, 215], size: [0.6, 1.1], only: 'night' },
      ],
    },
    floor(
      [
        { pieces: [bamboo('pine', 'jade')], spacing: 390, y: [242, 244], size: [1, 1.2] },
        { pieces: [STONE_LANTERN, SHOOTS, ROCK], spacing: 200, y: [243, 245], size: [0.7, 0.95] },
      ],
      [
        ...TRODDEN,
        { pieces: [fallenLeaves('near'), fallenLeaves('mark')], spacing: 70, y: [256, 420], size: [0.6, 1] },
      ],
      lamps(430, LANTERN_POST),
    ),
  ],
};

const MOUNT_DINGJUN: Scenery = {
  colours: {
    day: {
      sky: 'peach',
      glow: ['peach', 'persimmon', 0.35],
      sun: ['cinnabar', 'persimmon', 0.35],
      far: ['peach', 'plum', 0.3],
      near: ['plum', 'mist', 0.3],
      bank: ['sand', 'plum', 0.4],
      ground: ['straw', 'peach', 0.45],
      mark: ['sand', 'plum', 0.14],
      fringe: ['plum', 'peach', 0.5],
      verge: ['indigo', 'plum', 0.4],
    },
    night: {
      ...MOONLIGHT,
      sky: ['midnight', 'plum', 0.22],
      glow: ['midnight', 'plum', 0.5],
      sun: ['shell', 'peach', 0.4],
      far: ['plum', 'midnight', 0.3],
      near: ['plum', 'moonlight', 0.3],
      bank: ['plum', 'moonlight', 0.45],
      ground: ['moonlight', 'plum', 0.2],
      mark: ['moonlight', 'plum', 0.55],
      fringe: ['plum', 'indigo', 0.4],
    },
  },
  planes: [
    sky({ x: 470, y: 142, size: 0.88 }),
    { pace: 0.12, parts: [{ ...FAR_PEAKS, spacing: 170, size: [0.9, 1.5] }, CLOUDS, SKY_LANTERNS] },
    {
      pace: 0.3,
      parts: [
        { pieces: peaks('near', 1.3), spacing: 290, y: [228, 238], size: [0.9, 1.6] },
        { pieces: [CLOUD], spacing: 75, y: [208, 222], size: [0.7, 1.15] },
        ...terrace('shell', 226, 236),
      ],
    },
    { pace: 0.65, parts: [{ pieces: [PAGODA, PINE, ROCK], spacing: 270, y: [235, 238], size: [0.75, 1] }] },
    floor(
      [
        { pieces: SUMMIT, spacing: 380, y: [242, 244], size: [0.95, 1.2] },
        { pieces: [ROCK, FENCE, STONE_LANTERN], spacing: 230, y: [243, 245], size: [0.6, 0.95] },
      ],
      [...TRODDEN, { pieces: [CRACK], spacing: 260, y: [270, 410], size: [0.8, 1.2] }],
      lamps(330, BRAZIER),
    ),
  ],
};

/** Survival is fought before a fortress's gate. */
const FORTRESS: Scenery = {
  colours: {
    day: {
      ...DAYLIGHT,
      glow: ['paper', 'gold', 0.3],
      sun: ['peach', 'gold', 0.5],
      near: ['mist', 'sand', 0.45],
      ground: ['straw', 'paper', 0.2],
    },
    night: MOONLIGHT,
  },
  planes: [
    sky({ x: 590, y: 112, size: 0.7 }),
    { pace: 0.12, parts: [FAR_PEAKS, CLOUDS, SKY_LANTERNS] },
    {
      pace: 0.85,
      parts: [
        { pieces: [RED_BANNER, BLUE_BANNER], spacing: 125, y: [196, 200], size: [0.7, 0.75], stray: 0 },
        { pieces: [RAMPART], spacing: 100, y: [236, 236], stray: 0 },
        strung(176),
        { piece: GATE, x: 740, y: 238, size: 1 },
      ],
    },
    floor([{ pieces: [DRUM, RACK], spacing: 535, y: [242, 243], size: [0.85, 0.95], stray: 0 }], PAVING, {
      ...lamps(320, BRAZIER),
      stray: 0,
    }),
  ],
};

export const SCENERIES: Readonly<Record<StageName, Scenery>> = {
  survival: FORTRESS,
  yard: YARD,
  1: CAMP,
  2: BAMBOO_PASS,
  3: MOUNT_DINGJUN,
};
