import { type Cut, circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import { DOWN_RIGHT, swatch } from '../piece.ts';
import { type Paint, type Prop, edged, round } from '../shapes.ts';

/** A zone on the floor is painted at this size, and stretched to fit. */
export const ZONE = { halfWidth: 60, halfDepth: 30 };

const oval = (across: number, down: number) =>
  `M${-across} 0A${across} ${down} 0 1 0 ${across} 0A${across} ${down} 0 1 0 ${-across} 0Z`;

const zone = (...art: Cut<Paint>[]): Prop => ({
  bounds: [-66, -33, 66, 33],
  art: placed({ scaleY: 0.5 }, ...art),
});

const pennant = (colour: Paint, figure: Paint, numeral: string): Prop => ({
  bounds: [-11, -28, 11, 1],
  shadow: DOWN_RIGHT,
  art: [...edged(colour, 'M-9.5-26H9.5V-8L0 0-9.5-8Z'), line(figure, 2.6, numeral)],
});

const footRing = (colour: Paint): Prop => ({
  bounds: [-40, -12, 40, 12],
  art: [line('ink', 5.2, oval(36, 9)), line(colour, 3.4, oval(36, 9))],
});

const disc = (colour: Paint, ...emblem: Cut<Paint>[]) => round(13, fill(colour, circle(0, 0, 12)), ...emblem);

const chevron = (colour: Paint): Prop => ({
  bounds: [-11, -13, 11, 13],
  art: [line('shell', 2.4, 'M-9-11H0L9 0 0 11H-9L0 0Z'), fill(colour, 'M-9-11H0L9 0 0 11H-9L0 0Z')],
});

const UP = 'M0-23L20 1H9V10H-9V1H-20ZM-12 16H12V21H-12Z';
const LOZENGE = 'M0-24L20 0 0 24-20 0Z';
const BANG = fill('shell', `M-3.2-9H3.2L1.8 3H-1.8Z${circle(0, 7.2, 2.4)}`);

/**
 * What tells a player something. A danger to be jumped is gold, under an arrow that points up.
 * One to be side-stepped is red, under a lozenge with arrows both ways.
 */
export const SIGNS = {
  beware: round(
    21,
    ...rosette(10, ...edged('gold', 'M10-5L19 0 10 5Z')),
    ...edged('cinnabar', circle(0, 0, 13)),
    BANG,
  ),
  jump: round(
    27,
    line('shell', 7, UP),
    line('ink', 3.6, UP),
    fill('gold', UP),
    fill('persimmon', 'M0-14L9-3H3.5V4H-3.5V-3H-9Z'),
  ),
  stepAside: round(
    28,
    line('shell', 7, LOZENGE),
    line('ink', 3.6, LOZENGE),
    fill('cinnabar', LOZENGE),
    ...folded(fill('shell', 'M0-18L8.5-6H3V.5H-3V-6H-8.5Z')),
  ),
  goldChevron: chevron('persimmon'),
  redChevron: chevron('cinnabar'),
  goldWash: swatch('goldWash'),
  redWash: swatch('redWash'),
  goldZone: zone(fill('goldWash', circle(0, 0, 60))),
  redZone: zone(fill('redWash', circle(0, 0, 60))),
  goldRim: {
    ...zone(line('shell', 4.4, circle(0, 0, 60)), line('persimmon', 2.6, circle(0, 0, 60))),
    detail: 2,
  },
  redRim: zone(
    line('shell', 7, circle(0, 0, 60)),
    line('cinnabar', 4, circle(0, 0, 60)),
    ...rosette(8, fill('cinnabar', 'M-7-59L0-42 7-59Z')),
  ),
  playerOne: pennant('gold', 'ink', 'M-3-19L1-22V-10M-3-10H4'),
  playerTwo: pennant('jade', 'shell', 'M-4-19C-3-24 6-23 3-17L-4-10H4'),
  playerOneRing: footRing('gold'),
  playerTwoRing: footRing('jade'),
  /** Points right, at someone beyond the picture's edge. One of the next three is laid on it. */
  pointer: {
    bounds: [-16, -16, 26, 16],
    shadow: DOWN_RIGHT,
    art: edged('shell', 'M24 0L8-12A14.4 14.4 0 1 0 8 12Z'),
  },
  foeBeyond: disc('indigo', line('shell', 2.2, 'M-6 6L6-6M6 6L-6-6M-6 2L-2 6M6 2L2 6')),
  threatBeyond: disc('cinnabar', ...placed({ scale: 0.85 }, BANG)),
  partnerBeyond: disc('jade', line('shell', 2.6, 'M-4-3C-3-8 6-7 3-1L-4 6H4')),
  star: round(9, ...edged('gold', 'M0-8L2.4-2.8 8-2.4 3.7 1.4 5 7 0 4-5 7-3.7 1.4-8-2.4-2.4-2.8Z')),
  /** Stands over a fallen hero, and over a boss who can be seized. */
  hand: round(
    20,
    line('shell', 6, circle(0, 0, 16)),
    ...edged('jade', circle(0, 0, 16)),
    line('shell', 3.2, 'M-5 2L-7-7M-1 0V-10M3 0L4.5-9M6 3L9-4M-4 7L-10 2'),
    fill('shell', 'M-6.5 0H7.5Q8 11 1 11Q-6 11-6.5 0Z'),
  ),
  inkBar: swatch('ink'),
  redBar: swatch('cinnabar'),
  paleBar: swatch('shell'),
  greenBar: swatch('jade'),
  blueBar: swatch('indigo'),
  blueWash: swatch('blueWash'),
  shade: swatch('shade'),
  /** A length of 40 units of the shade's edge, with its teeth to the right. */
  shadeEdge: { bounds: [0, 0, 9, 40], art: [fill('shade', `M0 0${'l9 10-9 10'.repeat(2)}Z`)] },
} satisfies Record<string, Prop>;
