/** The line that a body follows through one cell. */
export const QUARTER_TURN = Math.PI / 2;

/** In cells from the cell's centre, for a snake that enters travelling right. */
export interface TrackPoint {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** -1 turns anticlockwise, 1 clockwise. */
export type Bend = -1 | 0 | 1;

/** `along` runs from -0.5, where the body enters the cell, to 0.5. Beyond that the track goes straight on. */
export function trackPoint(bend: Bend, along: number): TrackPoint {
  if (bend === 0) return { x: along, y: 0, angle: 0 };
  const within = Math.max(-0.5, Math.min(0.5, along));
  const angle = (within + 0.5) * QUARTER_TURN;
  const [sin, cos, beyond] = [Math.sin(angle), Math.cos(angle), along - within];
  return { x: (sin - 1) / 2 + beyond * cos, y: bend * ((1 - cos) / 2 + beyond * sin), angle: bend * angle };
}

export const clamp01 = (value: number) => Math.max(0, Math.min(1, value));

export const TAPER_CELLS = 1.25;
const TIP_GIRTH = 0.42;

/** How thick a ribbon is, as a share of its full width, this many cells ahead of its tail. */
export function girthAt(cellsFromTail: number): number {
  return 1 - (1 - TIP_GIRTH) * (1 - clamp01(cellsFromTail / TAPER_CELLS)) ** 1.6;
}
