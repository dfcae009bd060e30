import type { Rect, Size } from './bitmap.ts';
import { MAX_SIDE_PX } from './limits.ts';

interface Packing extends Size {
  /** In the order of the sizes given. */
  readonly rects: readonly Rect[];
}

/** A level stretch of the lower edge of what is packed. It runs on to the next ledge. */
interface Ledge {
  readonly x: number;
  readonly y: number;
}

// Transparent space between frames, so that smoothing never samples a neighbour.
const GAP_PX = 2;
const WIDTHS_TRIED = 24;

function highestPlace(skyline: readonly Ledge[], w: number, widthPx: number): Ledge {
  let best = { x: 0, y: Infinity };
  for (const [first, { x }] of skyline.entries()) {
    if (x + w > widthPx) break;
    let y = 0;
    for (let at = first; y < best.y && (skyline[at]?.x ?? Infinity) < x + w + GAP_PX; at++)
      y = Math.max(y, skyline[at]!.y);
    if (y < best.y) best = { x, y };
  }
  return best;
}

function occupy(skyline: Ledge[], { x, y, w, h }: Rect): void {
  const [end, floor] = [x + w + GAP_PX, y + h + GAP_PX];
  const first = skyline.findIndex((ledge) => ledge.x === x);
  const last = skyline.findLastIndex((ledge) => ledge.x <= end);
  const raised = skyline[first - 1]?.y === floor ? [] : [{ x, y: floor }];
  skyline.splice(first, last - first + 1, ...raised, { x: end, y: skyline[last]!.y });
}

function packAtWidth(queue: readonly (readonly [number, Size])[], widthPx: number): Packing {
  const skyline = [{ x: 0, y: 0 }];
  const packing = { w: 0, h: 0, rects: [] as Rect[] };
  for (const [index, { w, h }] of queue) {
    const { x, y } = highestPlace(skyline, w, widthPx);
    occupy(skyline, (packing.rects[index] = { x, y, w, h }));
    packing.w = Math.max(packing.w, x + w);
    packing.h = Math.max(packing.h, y + h);
  }
  return packing;
}

/** Skyline packing, tallest first, at many widths. Gives the smallest that fits a sheet, if any. */
export function pack(sizes: readonly Size[]): Packing | undefined {
  const queue = [...sizes.entries()].sort(([, a], [, b]) => b.h - a.h || b.w - a.w);
  const squareSide = Math.sqrt(sizes.reduce((sum, { w, h }) => sum + (w + GAP_PX) * (h + GAP_PX), 0));
  const narrowest = Math.max(squareSide / 2, ...sizes.map(({ w }) => w));
  const widths = Array.from({ length: WIDTHS_TRIED }, (_, step) =>
    Math.min(MAX_SIDE_PX, Math.ceil(narrowest * 4 ** (step / (WIDTHS_TRIED - 1)))),
  );
  return [...new Set(widths)]
    .map((widthPx) => packAtWidth(queue, widthPx))
    .filter(({ h }) => h <= MAX_SIDE_PX)
    .sort((a, b) => a.w * a.h - b.w * b.h)[0];
}
