import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { PlacedPart } from './figure.ts';
import { type Part, RIVET, edged, namedParts, part, teeth } from './parts/part.ts';
import { SOLDIER_PARTS } from './parts/shared.ts';
import { type Joint, jointOn } from './skeleton.ts';

export const RIDER_SIZE = 0.52;

const posed = ({ art }: Part, x: number, y: number, degrees: number) => placed({ x, y, degrees }, ...art);
const dapple = (x: number, y: number, scale: number) =>
  placed({ x, y, scale }, ...rosette(5, fill('gold', 'M0-2Q4-6 0-10Q-4-6 0-2Z')));

export const RIDER_PARTS = namedParts('rider', {
  tail: part(
    [-38, 0, 86, 54],
    edged('ink', 'M2-4C-16-26-40-8-72-24Q-66-10-54-6L-78-2Q-66 8-52 6L-68 22C-36 26-24-4 2 6Z'),
    line('mist', 1.4, 'M-14-8Q-34-6-52-12M-20 0Q-36 10-48 13'),
  ),
  barrel: part(
    [1, -6, 160, 94],
    edged(
      'cinnabar',
      'M-76-6C-78-40-42-42-20-32Q4-26 30-36C66-44 84-14 76 10Q68 36 36 34Q0 42-34 30C-60 34-74 18-76-6Z',
    ),
    dapple(-56, -12, 1.1),
    line('gold', 4, 'M-30-8Q-52 14-74 4M28-14Q52 14 77 4'),
    [44, 58, 71].flatMap((x, bell) => edged('gold', circle(x, [8, 14, 13][bell]!, 4.5))),
    edged('gold', 'M-34-36Q0-24 32-38L30 22Q0 32-32 22Z'),
    fill('indigo', 'M-29-33Q0-23 27-34L25 17Q0 26-27 17Z'),
    fill('shell', teeth(-25, 18, 8, 8, 6)),
    edged('lacquer', 'M-32-50Q-22-34 0-36Q18-36 26-50L30-32Q0-20-34-32Z'),
  ),
  neck: part(
    [37, -33, 140, 116],
    edged('ink', 'M48-72L30-88 29-76 10-84 14-70-8-72 2-58-20-56-8-44-28-38-14-28-30-18 0-10Z'),
    edged(
      'cinnabar',
      'M-18-12C-4-44 16-66 42-68L42-88Q54-80 54-66C68-60 84-44 100-34Q106-24 98-19L86-24 92-14Q84-8 76-18Q54-20 48-32C38-18 36 0 30 22Z',
    ),
    fill('shell', 'M58-62Q76-52 94-36Q74-44 58-62ZM87-24L98-19 96-16Z'),
    line('gold', 3, 'M46-66Q42-44 54-26M86-42L78-20M47-46L80-28'),
    line('ink', 1.6, 'M80-27Q40 2-16-24'),
    edged('gold', circle(80, -27, 4)),
    edged('shell', 'M56-54Q66-54 69-45Q58-43 56-54Z'),
    fill('ink', circle(64, -49, 2.6) + circle(96, -29, 2)),
  ),
  thigh: part(
    [0, 17, 42, 76],
    edged('cinnabar', 'M-18 0A18 18 0 0 1 18 0Q16 22 7 44A7 7 0 0 1-7 44Q-18 22-18 0Z'),
    RIVET,
  ),
  shank: part(
    [2, 22, 30, 64],
    edged('cinnabar', 'M-7 0A7 7 0 0 1 7 0L5 30H-5Z'),
    edged('shell', 'M-5 24H5L8 39H-10Z'),
    edged('ink', 'M-8 39H8L13 50H-8Z'),
    RIVET,
  ),
  /** Cut in one piece, since he sits tight. His origin is the saddle. */
  horseman: part(
    [26, -36, 238, 216],
    placed(
      { x: -12, y: -20, degrees: -14 },
      ...edged('indigo', 'M0-118L-52-112-42-101-54-90-42-83-48-70 0-72Z'),
      ...dapple(-20, -94, 1.4),
      line('edge', 3, 'M0 0V-124'),
    ),
    posed(SOLDIER_PARTS.thigh, 0, -2, -52),
    posed(SOLDIER_PARTS.boot, 14, 52, 16),
    posed(SOLDIER_PARTS.shin, 28, 20, 24),
    posed(SOLDIER_PARTS.skirt, 0, -6, -8),
    posed(SOLDIER_PARTS.torso, 0, -6, 22),
    placed(
      { x: 21, y: -54, degrees: 6 },
      ...SOLDIER_PARTS.head.art,
      ...edged('cinnabar', 'M2-62C-6-82-26-70-40-78Q-36-60-18-58Z'),
      ...edged('gold', 'M-24-36Q-24-58-4-62L2-74 6-62Q24-56 24-42L32-36Z'),
      fill('lacquer', teeth(-20, -38, 8, 8, 5)),
    ),
    placed(
      { x: 28, y: -20, degrees: -33 },
      ...edged('sand', 'M-88-2.4H100V2.4H-88Z'),
      ...edged('gold', 'M98 0Q90-12 76-11L82 0 76 11Q90 12 98 0Z'),
      ...edged('shell', 'M96 0L106-8 134 0 106 8Z'),
    ),
    posed(SOLDIER_PARTS.upperArm, 6, -48, 12),
    posed(SOLDIER_PARTS.forearm, 0, -22, -80),
  ),
});

/** For each leg: where it is pinned, how far it lags in the stride, and the way that its knee folds. */
const FAR_LEGS = [
  { at: [-46, 8], lag: 0.1, fold: -1 },
  { at: [56, 12], lag: 0.6, fold: 1 },
] as const;
const NEAR_LEGS = [
  { at: [-52, 10], lag: 0, fold: -1 },
  { at: [50, 20], lag: 0.48, fold: 1 },
] as const;

/** A horse and its rider, galloping to the right. `stride` counts whole strides. */
export function riderFigure(stride: number): PlacedPart[] {
  const wave = (lag: number) => Math.sin(2 * Math.PI * (stride - lag));
  const barrel = { x: 0, y: -106 - 6 * wave(0.1), degrees: 5 * wave(0.55) };
  const leg = ({ at, lag, fold }: (typeof FAR_LEGS | typeof NEAR_LEGS)[number]): [Part, Joint][] => {
    const thigh = jointOn(barrel, at[0], at[1], 46 * wave(lag) - 14 * fold);
    // A leg is straight as it pushes back, and folded as it comes forward.
    const folding = 44 * (1 - wave(lag - 0.25)) * (fold > 0 ? 1 : -0.55);
    return [
      [RIDER_PARTS.thigh, thigh],
      [RIDER_PARTS.shank, jointOn(thigh, 0, 44, thigh.degrees + folding)],
    ];
  };
  const pinned: [Part, Joint][] = [
    [RIDER_PARTS.tail, jointOn(barrel, -70, -20, 14 * wave(0.3))],
    ...FAR_LEGS.flatMap(leg),
    [RIDER_PARTS.neck, jointOn(barrel, 46, -16, 10 + 7 * wave(0.7))],
    ...NEAR_LEGS.flatMap(leg),
    [RIDER_PARTS.barrel, barrel],
    [RIDER_PARTS.horseman, jointOn(barrel, -4, -38, 2 * wave(0.8))],
  ];
  return pinned.map(([piece, { x, y, degrees }]) => {
    return {
      part: piece,
      x: x * RIDER_SIZE,
      y: y * RIDER_SIZE,
      degrees,
      scaleX: RIDER_SIZE,
      scaleY: RIDER_SIZE,
      alpha: 1,
    };
  });
}
