/** Where a stick points, as a unit vector whose y is down, and whether it is pushed far to one side. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
  readonly isFar: boolean;
}

export const CENTRED: Tilt = { x: 0, y: 0, isFar: false };

const FAR = 0.9;
/** No thumb pushes exactly straight. Within this slope of an axis, it meant to. */
const STRAIGHT = 0.35;

/** `x` and `y` are shares of the stick's reach. */
export function tiltOf(x: number, y: number, deadZone: number): Tilt {
  if (Math.hypot(x, y) < deadZone) return CENTRED;
  const across = Math.abs(x) < STRAIGHT * Math.abs(y) ? 0 : x;
  const down = Math.abs(y) < STRAIGHT * Math.abs(x) ? 0 : y;
  const length = Math.hypot(across, down);
  return {
    x: across / length,
    y: down / length,
    isFar: Math.hypot(x, y) >= FAR && Math.abs(x) > Math.abs(y),
  };
}
