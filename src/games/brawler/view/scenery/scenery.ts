import type { Cut } from '../../../../platform/art.ts';
import type { Colour, ColourMix } from '../colours.ts';
import { DOWN_RIGHT, type Piece } from '../piece.ts';

/** The colours that each stage chooses for itself. */
export type Role = 'sky' | 'glow' | 'sun' | 'far' | 'near' | 'bank' | 'ground' | 'mark' | 'fringe' | 'verge';
/** What shines by itself, and so is not dimmed at night. */
export const LIGHTS = {
  blaze: '#ffd968',
  flame: '#f57f1f',
  ember: '#d3342a',
  halo: '#ffc04a24',
  moonShade: '#e6dcc4',
} as const;
export type Paint = Colour | Role | keyof typeof LIGHTS;
export type Hour = 'day' | 'night';
export type SceneryPiece = Piece<Paint>;

export const flat = (bounds: Piece['bounds'], ...art: Cut<Paint>[]): SceneryPiece => ({ bounds, art });

export function shadowed(bounds: Piece['bounds'], ...art: Cut<Paint>[]): SceneryPiece {
  return { bounds, art, shadow: DOWN_RIGHT };
}

type Range = readonly [least: number, most: number];

/** A flat colour across the picture. */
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
  readonly only?: Hour;
}

/** One piece, such as the sun. */
export interface Landmark {
  readonly piece: SceneryPiece;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly only?: Hour;
}

export interface Plane {
  /** How fast it passes, where the floor is 1. */
  readonly pace: number;
  /** Back to front. */
  readonly parts: readonly (Band | Row | Landmark)[];
}

export interface Scenery {
  readonly colours: Readonly<Record<Hour, Readonly<Record<Role, ColourMix>>>>;
  /** Back to front. */
  readonly planes: readonly Plane[];
}

interface Scattered {
  readonly piece: SceneryPiece;
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  /** How far it can extend to either side of `x`. */
  readonly reach: number;
}

/** From 0 up to 1, with no period, and the same on every visit. */
function noise(seed: number, place: number, purpose: number): number {
  const wave = Math.sin(seed * 78.233 + place * 12.9898 + purpose * 37.719) * 43_758.5453;
  return wave - Math.floor(wave);
}

export const reachOf = ({ bounds: [left, , right] }: SceneryPiece) => Math.max(-left, right);

/** Lays a row out from `margin` before 0 to as far beyond `width`. No piece follows itself if the row has another. */
export function scatter(row: Row, seed: number, width: number, margin = 0): Scattered[] {
  const { pieces, spacing, y, size = [1, 1], stretch = 1, stray = 0.7, gaps = 0 } = row;
  const overhang = Math.ceil((Math.max(...pieces.map(reachOf)) * size[1] * stretch + margin) / spacing);
  const scattered: Scattered[] = [];
  const waiting = [...pieces];
  for (let place = -overhang; place <= width / spacing + overhang; place++) {
    const between = (purpose: number, least: number, most: number) =>
      least + (most - least) * noise(seed, place, purpose);
    if (between(0, 0, 1) < gaps) continue;
    // Picks among the half of the pieces that were used least recently.
    const piece = waiting.splice(Math.floor(between(1, 0, pieces.length / 2)), 1)[0]!;
    waiting.push(piece);
    const scaleY = between(2, ...size);
    scattered.push({
      piece,
      x: spacing * (place + between(3, -stray / 2, stray / 2)),
      y: between(4, ...y),
      scaleX: scaleY * stretch * (between(5, -1, 1) < 0 ? -1 : 1),
      scaleY,
      reach: reachOf(piece) * scaleY * stretch,
    });
  }
  return scattered;
}
