import type { Texture } from 'pixi.js';
import { paintArt } from '../../platform/art.ts';
import { type Picture, paintAtlas } from '../../platform/atlas.ts';
import { type Cell, type Size, columnOf, rowOf } from '../rules/grid.ts';
import { type Art, CELL_UNITS } from './art/art.ts';
import { PAPER_PARTS, type Part } from './art/paper-snake.ts';
import { PROPS } from './art/props.ts';
import type { Look, ModifierLook } from './look.ts';
import { type Segment, paintSegment } from './segment-painter.ts';
import { TAPER_CELLS } from './track.ts';

/** The tail's cells are painted at this many moments of its way through them. The tip glides over the join. */
const PHASES_PER_CELL = 12;
const WHOLE_PHASE = (1 + TAPER_CELLS) * PHASES_PER_CELL;
/** No art reaches further than this from its centre, in cells. */
const ART_REACH = 1;

export type SpriteName = Part | keyof typeof PROPS | 'food' | 'glow' | 'gate' | 'shortNeck' | 'longNeck';

/** The textures of one look at one cell size, and the places of that board's cells in pixels. */
export interface Kit {
  readonly size: Size;
  readonly cellPx: number;
  readonly sprites: Record<SpriteName, Texture>;
  readonly foodBases: readonly Texture[];
  /** The body in a cell whose centre is this many cells ahead of the tail. */
  tile(bent: boolean, cellsFromTail: number): Texture;
  x(cell: Cell): number;
  y(cell: Cell): number;
  destroy(): void;
}

export function createKit(look: Look, extras: ModifierLook, size: Size, cellPx: number): Kit {
  const { skin, palette } = look;
  const picture = (sidePx: number, paint: Picture['paint']): Picture => ({
    sidePx,
    paint(context) {
      context.scale(cellPx / CELL_UNITS, cellPx / CELL_UNITS);
      paint(context);
    },
  });
  // A margin of whole pixels keeps art that rests on a cell's centre aligned with the screen.
  const artSidePx = cellPx + 2 * Math.ceil(cellPx * (ART_REACH - 0.5));
  const ofArt = (art: Art = []) =>
    picture(art.length > 0 ? artSidePx : 1, (context) => paintArt(context, art, palette));
  const ofSegment = (segment: Segment) => picture(cellPx, (context) => paintSegment(context, look, segment));
  const phases = Array.from({ length: WHOLE_PHASE + 1 }, (_, phase) => phase);
  const bases = extras.foodBases ?? [];

  const pictures: Record<string, Picture> = {
    food: ofArt(skin.food),
    glow: ofArt(extras.foodBases ? [] : skin.glow),
    gate: ofArt(extras.gate),
    shortNeck: ofSegment({ bend: 0, tailAt: -Infinity, endAt: -0.25 }),
    longNeck: ofSegment({ bend: 0, tailAt: -Infinity, endAt: 0 }),
  };
  for (const part of Object.keys(PAPER_PARTS) as Part[]) pictures[part] = ofArt(skin.parts[part]);
  for (const [name, art] of Object.entries(PROPS)) pictures[name] = ofArt(art);
  for (const [index, art] of bases.entries()) pictures[`base${index}`] = ofArt(art);
  for (const bend of [0, 1] as const) {
    for (const phase of phases)
      pictures[`tile${bend}/${phase}`] = ofSegment({ bend, tailAt: 0.5 - phase / PHASES_PER_CELL });
  }

  const atlas = paintAtlas(pictures);
  const [straights, corners] = [0, 1].map((bend) =>
    phases.map((phase) => atlas.textures[`tile${bend}/${phase}`]!),
  );
  return {
    size,
    cellPx,
    sprites: atlas.textures as Kit['sprites'],
    foodBases: bases.map((_, index) => atlas.textures[`base${index}`]!),
    tile(bent, cellsFromTail) {
      const phase = Math.round((cellsFromTail + 0.5) * PHASES_PER_CELL);
      return (bent ? corners : straights)![Math.max(0, Math.min(WHOLE_PHASE, phase))]!;
    },
    x: (cell) => (columnOf(size, cell) + 0.5) * cellPx,
    y: (cell) => (rowOf(size, cell) + 0.5) * cellPx,
    destroy: () => atlas.destroy(),
  };
}
