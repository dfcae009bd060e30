import { circle, fill, line, placed, rosette } from '../../../platform/art.ts';
import { DOWN_RIGHT } from './piece.ts';
import { type Paint, type Prop, edged, round } from './shapes.ts';

const scrap = (colour: Paint, path: string): Prop => ({
  ...round(7, fill(colour, path)),
  shadow: [0.5, 1],
});
const star = (colour: Paint, points: number, length: number, width: number) =>
  rosette(points, fill(colour, `M0 ${-length}L${width} 0H${-width}Z`));

const LOZENGE = 'M0-6L4 0 0 6-4 0Z';
const PETAL = 'M0-7Q7 0 0 7Q-7 0 0-7Z';

/** What is stamped among the fighters, in every stage. */
export const PROPS = {
  jar: {
    bounds: [-23, -54, 23, 1],
    shadow: DOWN_RIGHT,
    art: [
      ...edged('lacquer', 'M-11 0C-24-14-27-34-10-41H10C27-34 24-14 11 0Z'),
      fill('peach', 'M-14-34Q-21-24-14-11Q-17-24-14-34Z'),
      fill('gold', 'M0-32L10-21 0-10-10-21ZM-11-2l3-5 3 5 2.5-5L0-2l2.5-5L5-2l3-5 3 5Z'),
      fill('lacquer', 'M-3-24h6v6h-6Z'),
      ...edged('cinnabar', 'M-15-37L-9-44Q-14-53 0-52Q14-53 9-44L15-37 6-39 0-35-6-39Z'),
      line('gold', 2, 'M-9-44H9'),
    ],
  },
  food: {
    bounds: [-21, -32, 21, 1],
    shadow: DOWN_RIGHT,
    art: [
      ...edged('shell', 'M-15-9C-20-22-6-25-3-29Q0-32 3-29C6-25 20-22 15-9Z'),
      line('sand', 1.2, 'M-2-25Q-8-21-9-16M2-25Q8-21 9-16M0-25V-19'),
      fill('cinnabar', circle(0, -14, 2.2)),
      ...edged('jade', 'M-20-10H20Q17-2 8-2V0H-8V-2Q-17-2-20-10Z'),
      line('shell', 1.2, 'M-12-7q3 3 6 0q3 3 6 0q3 3 6 0q3 3 6 0'),
    ],
  },
  spirit: {
    bounds: [-15, -40, 15, 1],
    shadow: DOWN_RIGHT,
    art: [
      ...edged('persimmon', 'M1-38C3-27 15-23 13-10Q12 0 0 0Q-12 0-13-10Q-13-18-8-24Q-7-18-4-17Q-7-29 1-38Z'),
      fill('gold', 'M1-26C3-19 10-16 9-9Q8-2 0-2Q-9-2-9-11Q-5-9-2-12Q-3-20 1-26Z'),
      fill('shell', 'M0-13Q8-4 0-3Q-7-4 0-13Z'),
    ],
  },
  arrow: {
    bounds: [-27, -6, 27, 6],
    art: [
      line('ink', 3.6, 'M-24 0H16'),
      line('gold', 1.6, 'M-24 0H16'),
      ...edged('cinnabar', 'M-26-5H-17L-11 0-17 5H-26L-22 0Z'),
      ...edged('shell', 'M26 0L13-4.5 16 0 13 4.5Z'),
    ],
  },
  /** Behind an arrow from a fully drawn bow. */
  wake: {
    bounds: [-96, -12, 36, 12],
    art: [
      fill('persimmon', 'M36 0Q20-15-40-10L-14-6-96 0-14 6-40 10Q20 15 36 0Z'),
      fill('gold', 'M32 0Q16-10-60 0Q16 10 32 0Z'),
    ],
  },
  /** Where something heavy came down. */
  crack: {
    bounds: [-52, -15, 52, 15],
    art: placed({ scaleY: 0.28 }, ...rosette(7, fill('ink', 'M-4 0L-1-18-7-28 2-51-2-30 5-19 4 0Z'))),
  },
  floorShadow: { bounds: [-32, -6, 32, 6], art: placed({ scaleY: 0.19 }, fill('shade', circle(0, 0, 32))) },
  ring: {
    bounds: [-46, -12, 46, 12],
    detail: 2.2,
    art: placed(
      { scaleY: 0.25 },
      line('gold', 6, circle(0, 0, 36)),
      ...rosette(16, fill('persimmon', 'M-4-39L0-46 4-39Z')),
    ),
  },
  spark: {
    ...round(
      25,
      ...star('cinnabar', 8, 25, 5),
      ...placed({ degrees: 22 }, ...star('gold', 8, 18, 4)),
      ...star('shell', 4, 11, 4),
    ),
    detail: 1.5,
  },
  glint: round(
    24,
    ...star('indigo', 4, 24, 6),
    line('indigo', 2, circle(0, 0, 13)),
    ...star('shell', 4, 19, 3.5),
  ),
  halo: {
    ...round(
      64,
      ...rosette(
        16,
        fill('cinnabar', 'M-8-44Q-9-56 3-64Q0-54 9-44Z'),
        fill('gold', 'M-4-44Q-5-51 0-56Q0-50 5-44Z'),
      ),
      line('gold', 4, circle(0, 0, 43)),
      ...rosette(16, fill('shell', 'M0-39L2.5-34 0-29-2.5-34Z')),
    ),
    detail: 1.6,
  },
  dust: {
    ...round(
      13,
      fill('shell', 'M-8 6C-15 5-13-4-7-3C-7-11 4-12 5-4C13-6 15 6 7 6Z'),
      line('sand', 1.1, 'M5-4C4 2-3 2-2-2'),
    ),
    shadow: [0.5, 1],
  },
  redScrap: scrap('cinnabar', LOZENGE),
  orangeScrap: scrap('persimmon', 'M-6-3Q0 10 6-3Q0 2-6-3Z'),
  goldScrap: scrap('gold', PETAL),
  blueScrap: scrap('indigo', LOZENGE),
  greenScrap: scrap('jade', PETAL),
  shard: scrap('lacquer', 'M-6-4L2-6 6 3-2 6Z'),
} satisfies Record<string, Prop>;
