import type { Texture } from 'pixi.js';
import { paintArt } from '../../../platform/art.ts';
import { type Picture, paintAtlas } from '../../../platform/atlas.ts';
import { type Cell, type Size, columnOf, rowOf } from '../rules/grid.ts';
import { type Art, CELL_UNITS } from './art/art.ts';
import { PAPER_PARTS, type Part } from './art/paper-snake.ts';
import { PROPS } from './art/props.ts';
import type { Extras } from './extras.ts';
import type { Look } from './look.ts';
import { type Segment, paintSegment } from './segment-painter.ts';
import { TAPER_CELLS } from './track.ts';

/** The tail's cells are painted at this many moments of its way through them. The tip glides over the join. */
const PHASES_PER_CELL = 12;
const WHOLE_PHASE = (1 + TAPER_CELLS) * PHASES_PER_CELL;
/** No art reaches further than this from its centre, in cells. */
const ART_REACH = 1;
const CLOSE_UP_HEAD_SCALE = 0.87;

type OtherSprite = 'food' | 'glow' | 'gate' | 'tailwear' | 'shortNeck' | 'longNeck';
export type SpriteName = Part | keyof typeof PROPS | OtherSprite;

/** The textures of one look at one cell size, and the places of that board's cells in pixels. */
export interface BoardAtlas {
  readonly size: Size;
  readonly cellPx: number;
  readonly extras: Extras;
  /** Of a head and a bulge, which otherwise overhang their cell. */
  readonly headScale: number;
  readonly sprites: Record<SpriteName, Texture>;
  extra(name: string): Texture;
  /** The body in a cell whose centre is this many cells ahead of the tail. */
  tile(segment: number, bent: boolean, cellsFromTail: number): Texture;
  /** The same atlas, in the look of another snake. */
  forSeat(seat: number): BoardAtlas;
  x(cell: Cell): number;
  y(cell: Cell): number;
  destroy(): void;
}

const PHASES = Array.from({ length: WHOLE_PHASE + 1 }, (_, phase) => phase);
const BENDS = [0, 1] as const;

export function createBoardAtlas(firstLook: Look, extras: Extras, size: Size, cellPx: number): BoardAtlas {
  const sheets = [firstLook, ...(extras.otherLooks?.(firstLook, size) ?? [])].map((look) =>
    picturesOf(look, extras, cellPx),
  );
  const ofExtras = Object.entries(extras.art ?? {}).map(
    ([name, art]) => [`extra/${name}`, pictureOf(art, firstLook, cellPx)] as const,
  );
  const ofSeats = sheets.flatMap((sheet, seat) =>
    Object.entries(sheet).map(([name, picture]) => [`${seat}/${name}`, picture] as const),
  );
  const painted = paintAtlas(Object.fromEntries([...ofSeats, ...ofExtras]));
  const extraTextures = new Map(
    Object.keys(extras.art ?? {}).map((name) => [name, painted.textures[`extra/${name}`]!]),
  );

  const atlases = sheets.map((sheet, seat): BoardAtlas => {
    const textures = Object.fromEntries(
      Object.keys(sheet).map((name) => [name, painted.textures[`${seat}/${name}`]!]),
    );
    const tiles = BENDS.map((bend) => PHASES.map((phase) => textures[`tile${bend}/${phase}`]!));
    const oddTiles = BENDS.map((bend) => textures[`odd${bend}`]);
    return {
      size,
      cellPx,
      extras,
      headScale: extras.isCloseUp && firstLook.skin.body === 'ribbon' ? CLOSE_UP_HEAD_SCALE : 1,
      sprites: textures as BoardAtlas['sprites'],
      extra: (name) => extraTextures.get(name)!,
      tile(segment, bent, cellsFromTail) {
        const phase = Math.max(0, Math.min(WHOLE_PHASE, Math.round((cellsFromTail + 0.5) * PHASES_PER_CELL)));
        const oddTile = cellsFromTail > 0.9 && segment % 2 !== 0 && oddTiles[Number(bent)];
        return oddTile || tiles[Number(bent)]![phase]!;
      },
      forSeat: (other) => atlases[other] ?? atlases[0]!,
      x: (cell) => (columnOf(size, cell) + 0.5) * cellPx,
      y: (cell) => (rowOf(size, cell) + 0.5) * cellPx,
      destroy: () => painted.destroy(),
    };
  });
  return atlases[0]!;
}

function inUnits(sidePx: number, cellPx: number, paint: Picture['paint']): Picture {
  return {
    sidePx,
    paint(context) {
      context.scale(cellPx / CELL_UNITS, cellPx / CELL_UNITS);
      paint(context);
    },
  };
}

function pictureOf(art: Art | undefined, { palette }: Look, cellPx: number): Picture {
  // A margin of whole pixels keeps art that rests on a cell's centre aligned with the screen.
  const sidePx = art?.length ? cellPx + 2 * Math.ceil(cellPx * (ART_REACH - 0.5)) : 1;
  return inUnits(sidePx, cellPx, (context) => paintArt(context, art ?? [], palette));
}

function picturesOf(look: Look, { gate, tailwear, oddSegment }: Extras, cellPx: number) {
  const { skin } = look;
  const ofSegment = (segment: Segment, paint = paintSegment) =>
    inUnits(cellPx, cellPx, (context) => paint(context, look, segment));
  const pictures: Record<string, Picture> = {
    shortNeck: ofSegment({ bend: 0, tailAt: -Infinity, endAt: -0.25 }),
    longNeck: ofSegment({ bend: 0, tailAt: -Infinity, endAt: 0 }),
  };
  for (const part of Object.keys(PAPER_PARTS) as Part[])
    pictures[part] = pictureOf(skin.parts[part], look, cellPx);
  for (const [name, art] of Object.entries({ ...PROPS, food: skin.food, glow: skin.glow, gate, tailwear }))
    pictures[name] = pictureOf(art, look, cellPx);
  for (const bend of BENDS) {
    for (const phase of PHASES)
      pictures[`tile${bend}/${phase}`] = ofSegment({ bend, tailAt: 0.5 - phase / PHASES_PER_CELL });
    if (oddSegment) pictures[`odd${bend}`] = ofSegment({ bend, tailAt: -Infinity }, oddSegment);
  }
  return pictures;
}
