/** What the pieces among the fighters are cut from. */
import { type Cut, fill, line } from '../../../platform/art.ts';
import type { Colour } from './colours.ts';
import type { Piece } from './piece.ts';

/** Colours that let the floor show through. */
export const WASHES = {
  shade: '#2a1f2d29',
  blueWash: '#34497a30',
  redWash: '#f5402a58',
  goldWash: '#f4bc3e78',
};
export type Paint = Colour | keyof typeof WASHES;
export type Prop = Piece<Paint>;

export const edged = (colour: Paint, path: string): Cut<Paint>[] => [
  line('ink', 2.2, path),
  fill(colour, path),
];

export const round = (radius: number, ...art: Cut<Paint>[]): Prop => ({
  bounds: [-radius, -radius, radius, radius],
  art,
});
