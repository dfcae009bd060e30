/** Where things lie in one chapter of the map, in pixels from the middle of its top edge. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ROW_HEIGHT = 122;
/** Room below the first level for the chapter's sign, and above the last. */
const MARGINS = { below: 188, above: 102 };
const SWAYS = [-72, 58, 84, -40, -82, 66];

export const landHeightFor = (levels: number) => MARGINS.below + (levels - 1) * ROW_HEIGHT + MARGINS.above;

/** The trail climbs, so the first level is the lowest. */
export const placeOf = (index: number, landHeight: number): Point => ({
  x: SWAYS[index % SWAYS.length]!,
  y: landHeight - MARGINS.below - index * ROW_HEIGHT,
});

/** It enters and leaves in the middle, where it meets the trail of the next chapter. */
export function trailThrough(places: readonly Point[], landHeight: number): string {
  let before = { x: 0, y: landHeight };
  let path = `M0 ${landHeight}`;
  for (const point of places) {
    const middle = (before.y + point.y) / 2;
    path += `C${before.x} ${middle - 12} ${point.x} ${middle + 12} ${point.x} ${point.y}`;
    before = point;
  }
  return path;
}
