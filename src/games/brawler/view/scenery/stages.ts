import { fill, line } from '../../../../platform/art.ts';
import type { StageName } from '../../rules/state.ts';
import {
  CART,
  DRUM,
  FENCE,
  PAGODA,
  PAVILION,
  RACK,
  STONE_LANTERN,
  TARGET,
  TOWER,
  WALLS,
  banner,
  tent,
} from './buildings.ts';
import { BIRDS, CLOUD, ROCK, TRODDEN, floor, peaks, sky, terrace } from './land.ts';
import { PINE, PLUM_TREE, SHOOTS, bamboo, fallenLeaves, youngBamboo } from './plants.ts';
import { type Plane, type Row, type Scenery, flat } from './scenery.ts';

const DAYLIGHT: Scenery['colours'] = {
  sky: 'paper',
  glow: ['paper', 'peach', 0.4],
  sun: 'peach',
  far: 'straw',
  near: 'mist',
  bank: 'sand',
  ground: 'straw',
  mark: 'sand',
  fringe: 'mist',
  verge: 'jade',
};

const FAR_PEAKS: Row = { pieces: peaks('far', 1.2), spacing: 200, y: [228, 240], size: [1.2, 1.7] };
const CLOUDS: Row = { pieces: [CLOUD, BIRDS], spacing: 170, y: [72, 125], size: [0.55, 0.85], gaps: 0.15 };
const NEAR_PEAKS: Row = {
  pieces: peaks('near', 1),
  spacing: 190,
  y: [226, 234],
  size: [0.6, 1.2],
  gaps: 0.2,
};
const HILLS: readonly Plane[] = [
  { pace: 0.12, parts: [FAR_PEAKS, CLOUDS] },
  { pace: 0.3, parts: [NEAR_PEAKS, ...terrace('near', 218, 236)] },
];

const FLAGSTONES = flat(
  [-52, -12, 52, 12],
  line('mark', 1.2, 'M-34-10H40M-50 0H50M-40 10H24M-12-10L-17 0M24-10L19 0M-28 0L-33 10M6 0L1 10'),
);

const RIPPLES = flat(
  [-30, -5, 30, 5],
  fill('shell', 'M-30 0q7-7 15 0q7-7 15 0q7-7 15 0q-8-4-15 2q-8-6-15 0q-7-6-15-2ZM4 4q13-3 26 0q-13 1-26 0Z'),
);

const CRACK = flat([-36, -7, 36, 9], line('mark', 1.3, 'M-35 0l16-3 9 5 18-7 26 3M-10 2l5 6h15'));

const RED_BANNER = banner('cinnabar', 'gold');
const BLUE_BANNER = banner('indigo', 'shell');

const GARDEN = [PLUM_TREE, youngBamboo('jade'), PAGODA, PINE, TOWER];
const TENTS = [tent('jade'), tent('indigo'), tent('cinnabar')];
const FAR_GROVE = [bamboo('near', 'far', 0.8), youngBamboo('near')];
const NEAR_GROVE = [youngBamboo('jade'), bamboo('jade', 'bank'), PAVILION, ROCK];
const SUMMIT = [PINE, BLUE_BANNER, banner('lacquer', 'gold')];

const YARD: Scenery = {
  colours: { ...DAYLIGHT, ground: ['straw', 'paper', 0.35], mark: ['sand', 'straw', 0.3] },
  planes: [
    sky({ x: 250, y: 140, size: 0.75 }),
    ...HILLS,
    { pace: 0.6, parts: [{ pieces: GARDEN, spacing: 200, y: [212, 226], size: [0.85, 1.05] }] },
    { pace: 0.85, parts: [{ pieces: WALLS, spacing: 100, y: [233, 233], stray: 0 }] },
    floor(
      [{ pieces: [RACK, TARGET, DRUM, RED_BANNER], spacing: 210, y: [241, 243], size: [0.85, 0.95] }],
      [
        { pieces: [FLAGSTONES], spacing: 240, y: [272, 320], size: [0.7, 0.9] },
        { pieces: [FLAGSTONES], spacing: 280, y: [345, 405], size: [1, 1.25] },
        { pieces: [fallenLeaves('peach')], spacing: 130, y: [260, 420], size: [0.4, 0.6] },
      ],
    ),
  ],
};

const CAMP: Scenery = {
  colours: DAYLIGHT,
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
    ),
  ],
};

const BAMBOO_PASS: Scenery = {
  colours: {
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
    { pace: 0.65, parts: [{ pieces: NEAR_GROVE, spacing: 150, y: [234, 237], size: [0.93, 1.05] }] },
    floor(
      [
        { pieces: [bamboo('pine', 'jade')], spacing: 390, y: [242, 244], size: [1, 1.2] },
        { pieces: [STONE_LANTERN, SHOOTS, ROCK], spacing: 200, y: [243, 245], size: [0.7, 0.95] },
      ],
      [
        ...TRODDEN,
        { pieces: [fallenLeaves('near'), fallenLeaves('mark')], spacing: 70, y: [256, 420], size: [0.6, 1] },
      ],
    ),
  ],
};

const MOUNT_DINGJUN: Scenery = {
  colours: {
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
  planes: [
    sky({ x: 470, y: 142, size: 0.88 }),
    { pace: 0.12, parts: [{ ...FAR_PEAKS, spacing: 170, size: [0.9, 1.5] }, CLOUDS] },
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
    ),
  ],
};

export const SCENERIES: Readonly<Record<StageName, Scenery>> = {
  yard: YARD,
  1: CAMP,
  2: BAMBOO_PASS,
  3: MOUNT_DINGJUN,
};
