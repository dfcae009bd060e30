/** Where on the board a snake's segments are drawn. */
import { type Direction, OUTSIDE, RIGHT, neighbour, opposite, turned } from '../rules/grid.ts';
import { type Snake, cellOf, entryOf, exitOf } from '../rules/snake.ts';
import type { BoardAtlas } from './board-atlas.ts';
import type { ShadowedLayer } from './shadowed-layer.ts';
import { type Bend, QUARTER_TURN, clamp01, trackPoint } from './track.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly scale: number;
}

const BENDS: readonly Bend[] = [0, 1, 0, -1];

export const angleOf = (direction: Direction) => (direction - RIGHT) * QUARTER_TURN;
export const bendOf = (snake: Snake, segment: number) =>
  BENDS[turned(exitOf(snake, segment), -entryOf(snake, segment))]!;

/** Whether a wrap or a portal lies between this segment and the one before it. */
export function isAfterJump({ size }: BoardAtlas, snake: Snake, segment: number): boolean {
  return neighbour(size, cellOf(snake, segment - 1), entryOf(snake, segment)) !== cellOf(snake, segment);
}

/** Whether the body leaves this segment's cell through the board's edge, going forward or back. */
export function isAtEdge({ size }: BoardAtlas, snake: Snake, segment: number, along: number): boolean {
  const direction = along > 0 ? exitOf(snake, segment) : opposite(entryOf(snake, segment));
  return neighbour(size, cellOf(snake, segment), direction) === OUTSIDE;
}

export function stampTile(
  layer: ShadowedLayer,
  atlas: BoardAtlas,
  snake: Snake,
  segment: number,
  cellsFromTail = Infinity,
): void {
  const cell = cellOf(snake, segment);
  const bend = bendOf(snake, segment);
  const texture = atlas.tile(segment, bend !== 0, cellsFromTail);
  const length = tileLength(atlas, snake, segment);
  layer.stamp(texture, atlas.x(cell), atlas.y(cell), angleOf(entryOf(snake, segment)), length, bend || 1);
  fadeStamp(layer, atlas, snake, segment);
}

/** A tile that is drawn some other way still takes a sprite, since the trunk counts on one for each segment. */
export const tileLength = (atlas: BoardAtlas, snake: Snake, segment: number) =>
  atlas.extras.course?.draws(atlas, snake, segment) ? 0 : 1;

/** Gives the latest stamp the opacity of this segment. */
export function fadeStamp(layer: ShadowedLayer, atlas: BoardAtlas, snake: Snake, segment: number): void {
  if (atlas.extras.opacityOf) layer.fade(atlas.extras.opacityOf(snake, segment));
}

/** The tail follows the body round its corners. The head goes through the middle of each cell, where it turns. */
export type Cornering = 'round' | 'square';

export function spotOn(
  atlas: BoardAtlas,
  snake: Snake,
  segment: number,
  along: number,
  cornering: Cornering,
): Spot {
  const offGrid = atlas.extras.course?.spotOn(atlas, snake, segment, along);
  if (offGrid) return offGrid;
  const cell = cellOf(snake, segment);
  const bend = cornering === 'round' ? bendOf(snake, segment) : 0;
  const facing = angleOf(bend === 0 && along > 0 ? exitOf(snake, segment) : entryOf(snake, segment));
  const { x, y, angle } = trackPoint(bend, along);
  const [sin, cos] = [Math.sin(facing), Math.cos(facing)];
  // The canvas clips an end that crosses the board's edge. One that enters a portal has to shrink away.
  const isInPortal = Math.abs(along) >= 0.25 && isBeyondGate(atlas, snake, segment, along);
  return {
    x: atlas.x(cell) + (x * cos - y * sin) * atlas.cellPx,
    y: atlas.y(cell) + (x * sin + y * cos) * atlas.cellPx,
    angle: facing + angle,
    scale: isInPortal ? clamp01((0.85 - Math.abs(along)) / 0.6) : 1,
  };
}

function isBeyondGate(atlas: BoardAtlas, snake: Snake, segment: number, along: number): boolean {
  const later = along > 0 ? segment + 1 : segment;
  return isAfterJump(atlas, snake, later) && !isAtEdge(atlas, snake, segment, along);
}

/** Where a moving end is, `at` segments along the body: in two places while it crosses a wrap or a portal. */
export function spotsAt(atlas: BoardAtlas, snake: Snake, at: number, cornering: Cornering): Spot[] {
  const [behind, nearest, ahead] = [Math.floor(at), Math.round(at), Math.ceil(at)];
  const segments = behind !== ahead && isAfterJump(atlas, snake, ahead) ? [behind, ahead] : [nearest];
  return segments.map((segment) => spotOn(atlas, snake, segment, at - segment, cornering));
}
