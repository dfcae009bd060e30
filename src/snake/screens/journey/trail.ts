/** Where things lie in one chapter of the map, in pixels from the middle of its top edge. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const LAND_HEIGHT = 900;
export const ROW_HEIGHT = 122;
const FIRST_ROW_Y = 712;
const SWAYS = [-72, 58, 84, -40, -82, 66];

/** The trail climbs, so the first level is the lowest. */
export const placeOf = (index: number): Point => ({
  x: SWAYS[index % SWAYS.length]!,
  y: FIRST_ROW_Y - index * ROW_HEIGHT,
});

/** It enters and leaves in the middle, where it meets the trail of the next chapter. */
export function trailThrough(places: readonly Point[]): string {
  let before = { x: 0, y: LAND_HEIGHT };
  let path = `M0 ${LAND_HEIGHT}`;
  for (const point of places) {
    const middle = (before.y + point.y) / 2;
    path += `C${before.x} ${middle - 12} ${point.x} ${middle + 12} ${point.x} ${point.y}`;
    before = point;
  }
  return path;
}
