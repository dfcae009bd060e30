import type { Cut } from '../../../platform/art.ts';

/** Art that is painted once and stamped often, in view units from the point that it stands on. */
export interface Piece<Colour extends string = string> {
  readonly art: readonly Cut<Colour>[];
  readonly bounds: readonly [left: number, top: number, right: number, bottom: number];
  /** Where its shadow falls. Without this it has none. */
  readonly shadow?: readonly [x: number, y: number];
  /** How finely it is painted, if it is stamped larger or smaller than it is drawn. */
  readonly detail?: number;
  /** A flat colour to be stretched, whose edges must not fade. */
  readonly isSwatch?: true;
}

export const DOWN_RIGHT = [1, 2] as const;

export function swatch<Colour extends string>(colour: Colour): Piece<Colour> {
  return { art: [{ colour, path: 'M-9-9H9V9H-9Z' }], bounds: [-4, -4, 4, 4], isSwatch: true };
}
