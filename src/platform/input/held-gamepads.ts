import { CENTRED, type Tilt, tiltOf } from './tilt.ts';

/** Sticks drift, so they need more than a thumb on glass does. */
const DEAD_ZONE = 0.3;

/** What all the gamepads hold now. `bindings` is by index in the standard mapping. */
export function readGamepads<Name>(bindings: readonly (readonly [number, Name])[]): {
  held: Name[];
  tilt: Tilt;
} {
  // Plain HTTP may have no gamepads.
  const pads = 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
  return {
    held: bindings
      .filter(([index]) => pads.some((pad) => pad.buttons[index]?.pressed))
      .map(([, name]) => name),
    tilt:
      pads.map(({ axes: [x = 0, y = 0] }) => tiltOf(x, y, DEAD_ZONE)).find((tilt) => tilt !== CENTRED) ??
      CENTRED,
  };
}
