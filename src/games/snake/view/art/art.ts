import type { Cut } from '../../../../platform/art.ts';
import type { Colour } from '../../../../shell/themes.ts';

/** Drawn about the centre of a cell. Whatever has a direction travels right. */
export type Art = readonly Cut<Colour>[];

export const CELL_UNITS = 48;
