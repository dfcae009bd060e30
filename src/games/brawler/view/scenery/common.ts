/** The colours and rows that several stages share. */
import { line } from '../../../../platform/art.ts';
import { banner } from './buildings.ts';
import { BIRDS, CLOUD, peaks, terrace } from './land.ts';
import { BEACON, LANTERN_STRING, SKY_LANTERN } from './lights.ts';
import { type Plane, type Row, type Scenery, flat } from './scenery.ts';

export const DAYLIGHT: Scenery['colours']['day'] = {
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

/** The floor and the near hills stay pale enough for a fighter's ink edge to show. */
export const MOONLIGHT: typeof DAYLIGHT = {
  sky: ['midnight', 'indigo', 0.2],
  glow: ['midnight', 'indigo', 0.55],
  sun: 'shell',
  far: ['indigo', 'midnight', 0.1],
  near: ['indigo', 'moonlight', 0.33],
  bank: ['indigo', 'moonlight', 0.5],
  ground: ['moonlight', 'indigo', 0.16],
  mark: ['moonlight', 'indigo', 0.45],
  fringe: ['indigo', 'moonlight', 0.15],
  verge: 'midnight',
};

export const FAR_PEAKS: Row = { pieces: peaks('far', 1.2), spacing: 200, y: [228, 240], size: [1.2, 1.7] };
export const CLOUDS: Row = {
  pieces: [CLOUD, BIRDS],
  spacing: 170,
  y: [72, 125],
  size: [0.55, 0.85],
  gaps: 0.15,
  only: 'day',
};
const NIGHT_CLOUDS: Row = { ...CLOUDS, pieces: [CLOUD], spacing: 330, only: 'night' };
export const SKY_LANTERNS: Row = {
  pieces: [SKY_LANTERN],
  spacing: 85,
  y: [40, 175],
  size: [0.45, 1],
  only: 'night',
};
export const lamps = (spacing: number, ...pieces: Row['pieces']): Row => ({
  pieces,
  spacing,
  y: [245, 247],
  stray: 0.3,
});
export const strung = (y: number): Row => ({
  pieces: [LANTERN_STRING],
  spacing: 120,
  y: [y, y],
  stray: 0,
  only: 'night',
});
const NEAR_PEAKS: Row = {
  pieces: peaks('near', 1),
  spacing: 190,
  y: [226, 234],
  size: [0.6, 1.2],
  gaps: 0.2,
};
const BEACONS: Row = {
  pieces: [BEACON],
  spacing: 110,
  y: [212, 219],
  size: [0.5, 0.9],
  gaps: 0.3,
  only: 'night',
};
export const HILLS: readonly Plane[] = [
  { pace: 0.12, parts: [FAR_PEAKS, CLOUDS, NIGHT_CLOUDS] },
  { pace: 0.3, parts: [NEAR_PEAKS, ...terrace('near', 218, 236), BEACONS] },
];

const FLAGSTONES = flat(
  [-52, -12, 52, 12],
  line('mark', 1.2, 'M-34-10H40M-50 0H50M-40 10H24M-12-10L-17 0M24-10L19 0M-28 0L-33 10M6 0L1 10'),
);

export const PAVING: readonly Row[] = [
  { pieces: [FLAGSTONES], spacing: 240, y: [272, 320], size: [0.7, 0.9] },
  { pieces: [FLAGSTONES], spacing: 280, y: [345, 405], size: [1, 1.25] },
];

export const RED_BANNER = banner('cinnabar', 'gold');
export const BLUE_BANNER = banner('indigo', 'shell');
