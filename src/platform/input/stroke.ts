import { type Arrow, arrowToward } from './controls.ts';

/** A slanting drag must lean this much toward one axis before it counts. */
const LEAN = 1.4;

/** Follows one finger from where it lands. Each move returns the turn that it completes, if any. */
export function followStroke(startX: number, startY: number, distancePx: number) {
  let [anchorX, anchorY] = [startX, startY];
  let last: Arrow | undefined;

  return (x: number, y: number): Arrow | undefined => {
    const [dx, dy] = [x - anchorX, y - anchorY];
    const along = Math.max(Math.abs(dx), Math.abs(dy));
    const across = Math.min(Math.abs(dx), Math.abs(dy));
    const arrow = arrowToward(dx, dy);
    const isClear = along >= across * LEAN;
    // A slant goes on with the leg that it leans toward, even if it leans a little more another way.
    const leansToLast = last === arrowToward(dx, 0) || last === arrowToward(0, dy);

    if (isClear ? arrow === last : leansToLast && along >= distancePx) {
      // The anchor keeps up with the leg, so that the next one is measured from the corner.
      if (along >= distancePx / 4) [anchorX, anchorY] = [x, y];
      return undefined;
    }
    if (along < distancePx * (isClear ? 1 : 2)) return undefined;
    [anchorX, anchorY] = [x, y];
    last = arrow;
    return arrow;
  };
}
