import { unitOf } from './gamepad.ts';
import { type Tilt, tiltOf } from './tilt.ts';

/** Sticks drift, so they need more than a thumb on glass does. */
const DEAD_ZONE = 0.3;

export interface HeldGamepad<Name> {
  readonly unit: number;
  readonly held: readonly Name[];
  readonly tilt: Tilt;
}

/** What each gamepad holds now. `bindings` is by index in the standard mapping. */
export function readGamepads<Name>(bindings: readonly (readonly [number, Name])[]): HeldGamepad<Name>[] {
  // Plain HTTP may have no gamepads.
  const pads = 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
  return pads.map((pad) => ({
    unit: unitOf(pad),
    held: bindings.filter(([index]) => pad.buttons[index]?.pressed).map(([, name]) => name),
    tilt: tiltOf(pad.axes[0] ?? 0, pad.axes[1] ?? 0, DEAD_ZONE),
  }));
}
