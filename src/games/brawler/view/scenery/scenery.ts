import type { Colour } from '../../../../shell/themes.ts';
import type { Piece } from '../piece.ts';

/** The colours that each stage chooses for itself. */
export type Role = 'sky' | 'glow' | 'sun' | 'far' | 'near' | 'bank' | 'ground' | 'mark' | 'fringe' | 'verge';
export type Paint = Colour | Role;
export type SceneryPiece = Piece<Paint>;

/** A colour of the palette, or one thinned with a share of another. */
export type ColourMix = Colour | readonly [base: Colour, added: Colour, share: number];
type Range = readonly [least: number, most: number];

/** A flat colour across the view. */
export interface Band {
  readonly colour: Paint;
  readonly top: number;
  readonly bottom: number;
}

/** Pieces scattered along the map, about one in every `spacing` units. */
export interface Row {
  readonly pieces: readonly SceneryPiece[];
  readonly spacing: number;
  readonly y: Range;
  readonly size?: Range;
  /** Widens every piece. */
  readonly stretch?: number;
  /** How far a piece may stray, as a share of `spacing`. At 0 the pieces join, as a wall's do. */
  readonly stray?: number;
  /** The share of places left empty. */
  readonly gaps?: number;
}

/** One piece, such as the sun. */
export interface Landmark {
  readonly piece: SceneryPiece;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface Plane {
  /** How fast it passes, where the floor is 1. */
  readonly pace: number;
  /** Back to front. */
  readonly parts: readonly (Band | Row | Landmark)[];
}

export interface Scenery {
  readonly colours: Readonly<Record<Role, ColourMix>>;
  /** Back to front. */
  readonly planes: readonly Plane[];
}
