import { signal } from '@preact/signals-core';

/** A finger that has been off the glass for this long has stopped tapping. */
const QUIET_MS = 450;
/** A finger that goes any further is swiping. */
const TAP_TRAVEL_PX = 16;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Follows where fingers are resting or tapping on a surface, except on what matches `ignored`. */
export function watchTapping(surface: HTMLElement, ignored: string) {
  const spots = signal<readonly Spot[]>([]);
  const held = new Map<number, Spot>();
  const forget = (spot: Spot) => (spots.value = spots.peek().filter((other) => other !== spot));

  function press({ pointerId, clientX: x, clientY: y, target }: PointerEvent): void {
    const unlifted = held.get(pointerId);
    if (unlifted) forget(unlifted);
    if ((target as Element).closest(ignored)) return;
    const spot = { x, y };
    held.set(pointerId, spot);
    spots.value = [...spots.peek(), spot];
  }

  function lift({ pointerId, clientX, clientY }: PointerEvent): void {
    const spot = held.get(pointerId);
    if (!spot) return;
    held.delete(pointerId);
    if (Math.hypot(clientX - spot.x, clientY - spot.y) > TAP_TRAVEL_PX) forget(spot);
    else setTimeout(() => forget(spot), QUIET_MS);
  }

  surface.addEventListener('pointerdown', press, { capture: true });
  addEventListener('pointerup', lift, { capture: true });
  addEventListener('pointercancel', lift, { capture: true });
  return spots;
}
