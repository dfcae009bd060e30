/** The line that scissors would follow round a board's walls, so that neighbours join into one shape. */
import { DIRECTIONS, DX, DY, type Direction, turned } from '../../rules/grid.ts';
import { CELL_UNITS } from '../../view/art/art.ts';

export interface WallCut {
  readonly edge: keyof typeof EDGES;
  /** The radius of an outer corner, in the art's units. */
  readonly corner: number;
}

type Point = readonly [x: number, y: number];
/** One side of a wall's cell, followed clockwise. */
type Side = { readonly x: number; readonly y: number; readonly way: Direction };
/** A point this share of the way along a side, and this far out from it. */
type Along = (share: number, out?: number) => string;

/** Each keeps in by as much as it bulges, so that no wall strays into a free cell. */
const EDGES = {
  straight: { inset: 1, path: (along: Along) => `L${along(1)}` },
  scalloped: {
    inset: 4,
    path: (along: Along) =>
      [0, 1, 2].map((bump) => `Q${along((bump + 0.5) / 3, 8)} ${along((bump + 1) / 3)}`).join(''),
  },
  jagged: {
    inset: 2,
    path: (along: Along) => `L${along(0.2, 2)} ${along(0.45, -2.5)} ${along(0.7, 1.5)} ${along(1)}`,
  },
};

const written = ([x, y]: Point) => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

/** SVG path data. `isWall` is asked about one more cell all round the board, so walls can run off its edge. */
export function wallOutline(
  { width, height }: { width: number; height: number },
  isWall: (x: number, y: number) => boolean,
  { edge, corner }: WallCut,
): string {
  const { inset, path } = EDGES[edge];
  const isSolid = (x: number, y: number) => x >= -1 && y >= -1 && x <= width && y <= height && isWall(x, y);
  const outward = (way: Direction) => turned(way, -1);

  /** The side that follows, and the quarter turns to it. Walls that meet only at a corner stay apart. */
  function after({ x, y, way }: Side): [Side, number] {
    const [aheadX, aheadY, out] = [x + DX[way]!, y + DY[way]!, outward(way)];
    if (!isSolid(aheadX, aheadY)) return [{ x, y, way: turned(way, 1) }, 1];
    const [roundX, roundY] = [aheadX + DX[out]!, aheadY + DY[out]!];
    return isSolid(roundX, roundY)
      ? [{ x: roundX, y: roundY, way: out }, -1]
      : [{ x: aheadX, y: aheadY, way }, 0];
  }

  function pointOn({ x, y, way }: Side, forward: number, out = 0): Point {
    const reach = CELL_UNITS / 2 - inset + out;
    return [
      (x + 0.5) * CELL_UNITS + DX[way]! * forward + DX[outward(way)]! * reach,
      (y + 0.5) * CELL_UNITS + DY[way]! * forward + DY[outward(way)]! * reach,
    ];
  }

  const toCorner = (turn: number) => CELL_UNITS / 2 - turn * inset;
  const toCurve = (turn: number) => toCorner(turn) - (turn > 0 ? corner : 0);
  const cut = new Set<string>();
  const keyOf = ({ x, y, way }: Side) => `${x} ${y} ${way}`;

  function loopFrom(first: Side): string {
    let [side, turnIn] = after(first);
    let loop = `M${written(pointOn(side, -toCurve(turnIn)))}`;
    while (!cut.has(keyOf(side))) {
      cut.add(keyOf(side));
      const [next, turn] = after(side);
      const [here, from, to] = [side, -toCurve(turnIn), toCurve(turn)];
      loop += path((share, out) => written(pointOn(here, from + (to - from) * share, out)));
      if (turn > 0) loop += `Q${written(pointOn(side, toCorner(turn)))} ${written(pointOn(next, -to))}`;
      [side, turnIn] = [next, turn];
    }
    return `${loop}Z`;
  }

  let outline = '';
  for (let y = -1; y <= height; y++)
    for (let x = -1; x <= width; x++)
      for (const way of DIRECTIONS) {
        const isBare = isSolid(x, y) && !isSolid(x + DX[outward(way)]!, y + DY[outward(way)]!);
        if (isBare && !cut.has(keyOf({ x, y, way }))) outline += loopFrom({ x, y, way });
      }
  return outline;
}
