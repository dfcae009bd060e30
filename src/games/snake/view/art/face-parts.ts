/** For a rival, seen from the front. It stands within 60 units of the middle, and its neck leaves by the foot. */
import { type Cut, circle, fill, placed, rosette } from '../../../../platform/art.ts';
import type { Colour } from '../../../../shell/themes.ts';

export type FaceArt = Cut<Colour | 'shadow'>[];

export interface Face {
  readonly sky: Colour;
  readonly art: FaceArt;
}

/** The cuts and their reflection, as when paper is folded down the middle. */
export const both = (...cuts: FaceArt): FaceArt => [...cuts, ...placed({ scale: -1, scaleY: 1 }, ...cuts)];

export const HEAD = 'M0-30C24-30 39-18 39 0C39 18 20 33 0 33S-39 18-39 0C-39-18-24-30 0-30Z';
export const WIDE_HEAD = 'M0-28C22-28 32-18 36-6C52 6 44 35 0 35S-52 6-36-6C-32-18-22-28 0-28Z';
export const SHARP_HEAD =
  'M0-30C18-30 30-26 36-14L46-10 39-2 46 6 36 10C28 26 14 35 0 35S-28 26-36 10L-46 6-39-2-46-10-36-14C-30-26-18-30 0-30Z';

export const bust = (body: Colour, cut: Colour, head = HEAD): FaceArt => [
  fill(body, 'M-19 20Q-17 44-29 60H29Q17 44 19 20Z'),
  fill(cut, 'M-15 40Q0 53 15 40Q0 46-15 40ZM-18 50Q0 63 18 50Q0 56-18 50Z'),
  ...placed({ x: 1, y: 4 }, fill('shadow', head)),
  fill(body, head),
];

export const eye = (rim: Colour, [x, y] = [0, 0], white: Colour = 'shell'): FaceArt => [
  fill(rim, circle(0, 0, 13)),
  fill(white, circle(0, 0, 11)),
  fill('ink', circle(x, y, 6.5)),
  fill('shell', circle(x - 2, y - 2.5, 2)),
];
/** Both look the same way. */
export const eyes = (...one: FaceArt): FaceArt => [-18, 18].flatMap((x) => placed({ x, y: -5 }, ...one));
export const slitEye = (white: Colour): FaceArt => [
  fill('ink', 'M5 1Q12-16 34-15Q34 6 5 1Z'),
  fill(white, 'M9-1Q15-13 31-12.5Q29 2 9-1Z'),
  fill('ink', 'M20-13Q25-6 20 1Q15-6 20-13Z'),
];

export const nostrils = (colour: Colour) => both(fill(colour, 'M3 9Q7 8 7 12Q4 12 3 9Z'));
export const smile = (colour: Colour) => fill(colour, 'M-17 16Q0 31 17 16Q0 23-17 16Z');
export const cheeks = (colour: Colour) =>
  both(...placed({ x: 28, y: 13 }, ...rosette(6, fill(colour, circle(3.2, 0, 2.2)))));
export const tongue = fill('cinnabar', 'M-2 22H2V33L7 42 0 37-7 42-2 33Z');
export const fangs = both(fill('shell', 'M8 20 15 18 12 29Z'));
export const cloud = (colour: Colour) =>
  fill(colour, 'M-16 5a5 5 0 0 1 1-10a8 8 0 0 1 15-3a6 6 0 0 1 10 4a4.5 4.5 0 0 1 1 9Z');
export const rays = (count: number, colour: Colour) => rosette(count, fill(colour, 'M0 0-11-90H11Z'));
