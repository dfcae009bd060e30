/** A body that changes lane is drawn on the diagonal, from the middle of one cell to the middle of the next. */
import { DX, DY, type Direction, columnOf, rowOf } from '../../rules/grid.ts';
import { type Snake, cellOf, entryOf, exitOf } from '../../rules/snake.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { Course } from '../../view/extras.ts';
import { type Spot, fadeStamp } from '../../view/placing.ts';
import type { ShadowedLayer } from '../../view/shadowed-layer.ts';
import { girthAt } from '../../view/track.ts';

/** At this scale the bulge is as wide as the body, and rounds off a corner. */
const JOINT_SCALE = 19 / 28;
/** Hides the seam between two slanting pieces. */
const OVERLAP_PX = 0.75;

/** In cells, across and down. */
type Stride = readonly [number, number];

const strideOf = (way: Direction): Stride => [DX[way], DY[way]];

/** The stride from the segment before, if it was a change of lane. */
function swerveInto({ size }: BoardAtlas, snake: Snake, segment: number): Stride | undefined {
  if (segment > snake.head || segment < Math.max(1, snake.tail)) return undefined;
  const [from, to, way] = [cellOf(snake, segment - 1), cellOf(snake, segment), entryOf(snake, segment)];
  const [dx, dy] = [columnOf(size, to) - columnOf(size, from), rowOf(size, to) - rowOf(size, from)];
  return Math.abs(dx * dy) === 1 && dx * DX[way] + dy * DY[way] === 1 ? [dx, dy] : undefined;
}

const swerves = (atlas: BoardAtlas, snake: Snake, segment: number) =>
  !!(swerveInto(atlas, snake, segment) ?? swerveInto(atlas, snake, segment + 1));

/** A skin of beads has no bulge, and no ribbon to bend: each bead stays in its cell. */
const isRibbon = ({ sprites }: BoardAtlas) => sprites.bulge.width > 1;

/** `along` runs from -0.5, where the segment begins, to 0.5. */
function spotOn(atlas: BoardAtlas, snake: Snake, segment: number, along: number): Spot {
  const [dx, dy] =
    along > 0
      ? (swerveInto(atlas, snake, segment + 1) ?? strideOf(exitOf(snake, segment)))
      : (swerveInto(atlas, snake, segment) ?? strideOf(entryOf(snake, segment)));
  const [cell, reachPx] = [cellOf(snake, segment), along * atlas.cellPx];
  return {
    x: atlas.x(cell) + dx * reachPx,
    y: atlas.y(cell) + dy * reachPx,
    angle: Math.atan2(dy, dx),
    // An end is asked for on both sides of a jump, and here those are one place.
    scale: Number(Math.abs(along) <= 0.5),
  };
}

/** One segment as two straight halves and a joint, as far as it lies between the tail and the head. */
function drawSegment(
  layer: ShadowedLayer,
  atlas: BoardAtlas,
  snake: Snake,
  segment: number,
  [tailAt, headAt]: readonly [number, number],
): void {
  const [first, last] = [tailAt - segment, headAt - segment];
  const isOdd = atlas.extras.oddSegment && segment % 2 !== 0;
  if (!isOdd && first < 0 && last > 0) {
    const { x, y } = spotOn(atlas, snake, segment, 0);
    layer.stampFlat(atlas.sprites.bulge, x, y, 0, JOINT_SCALE * girthAt(-first));
    // Seen through, it would show as a blot where it lies under the halves.
    layer.wash(Math.floor(atlas.extras.opacityOf?.(snake, segment) ?? 1));
  }
  for (const start of [-0.5, 0]) {
    const [from, to] = [Math.max(start, first), Math.min(start + 0.5, last)];
    if (from >= to) continue;
    const [a, b] = [spotOn(atlas, snake, segment, from), spotOn(atlas, snake, segment, to)];
    const cells = (Math.hypot(b.x - a.x, b.y - a.y) + OVERLAP_PX) / atlas.cellPx;
    const girth = girthAt((from + to) / 2 - first);
    if (isOdd)
      layer.stamp(
        atlas.tile(segment, false, Infinity),
        (a.x + b.x) / 2,
        (a.y + b.y) / 2,
        b.angle,
        cells,
        girth,
      );
    else layer.stamp(atlas.sprites.longNeck, b.x, b.y, b.angle, 2 * cells, girth);
    fadeStamp(layer, atlas, snake, segment);
  }
}

export const SWERVE: Course = {
  draws: (atlas, snake, segment) => isRibbon(atlas) && swerves(atlas, snake, segment),
  spotOn: (atlas, snake, segment, along) =>
    swerves(atlas, snake, segment) ? spotOn(atlas, snake, segment, along) : undefined,
  drawJump(layer, atlas, snake, jump, ends) {
    if (!swerveInto(atlas, snake, jump)) return false;
    if (isRibbon(atlas))
      for (const segment of [jump - 1, jump]) drawSegment(layer, atlas, snake, segment, ends);
    return true;
  },
};
