import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { type Paint, type Prop, edged, round } from '../shapes.ts';

const crest = (outer: Paint, inner: Paint): Prop => ({
  bounds: [-36, -30, 16, 3],
  art: [
    ...edged(outer, 'M-34 1Q-24-3-21-13L-16-6Q-9-11-7-22L-2-13Q5-18 8-28Q17-14 13 1Z'),
    fill(inner, 'M-18 1Q-9-4-6-12L-2-6Q5-10 8-18Q12-9 9 1Z'),
    fill('shell', 'M-3 1Q4-3 7-9Q8-3 6 1Z'),
  ],
});

export const HAZARD_PIECES = {
  /** Its origin is the middle of its near end, and it lies away from the viewer. */
  log: {
    bounds: [-17, -62, 31, 7],
    art: [
      ...edged('bark', 'M-14.3-4.5L1-50A14 14 0 0 1 28-42L14.3 4.5Z'),
      fill('shade', 'M-14.3-4.5L1-50Q3-56 8-58L-5-14Z'),
      line('peach', 1.6, 'M9-16L15-34M17-42L19-49'),
      line('ink', 3.4, 'M-6-29A14.5 14.5 0 0 1 21.5-20'),
    ],
  },
  logEnd: round(
    23,
    ...rosette(6, ...edged('shell', 'M-3.5-13L0-22 3.5-13Z')),
    ...edged('lacquer', circle(0, 0, 15)),
    fill('peach', circle(0, 0, 12)),
    line('lacquer', 1.3, 'M0 0a2 2 0 0 1 3 2a4 4 0 0 1-8-1a6.5 6.5 0 0 1 13-1a8.5 8.5 0 0 1-10 8'),
  ),
  spike: round(7, ...edged('shell', 'M-3.5 4L0-6 3.5 4Q0 6-3.5 4Z')),
  crest: crest('persimmon', 'gold'),
  friendlyCrest: crest('jade', 'mist'),
  /** Its origin is where it enters the floor. */
  fallenArrow: {
    bounds: [-16, -46, 3, 2],
    art: placed(
      { degrees: -12 },
      line('ink', 3.4, 'M0 0V-40'),
      line('gold', 1.4, 'M0 0V-40'),
      ...edged('cinnabar', 'M-4.5-44V-36L0-30 4.5-36V-44L0-40Z'),
    ),
  },
} satisfies Record<string, Prop>;
