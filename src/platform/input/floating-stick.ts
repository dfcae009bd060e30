import { CENTRED, type Tilt, tiltOf } from './tilt.ts';

const REACH_PX = 56;
const DEAD_ZONE = 0.16;

/**
 * A stick that appears under the thumb that lands in `zone`, and trails it when pulled past its
 * reach, so that turning round is always a short move. `base` holds the knob.
 */
export function followStick(
  zone: HTMLElement,
  base: HTMLElement,
  onTilt: (tilt: Tilt) => void,
  signal: AbortSignal,
): void {
  const knob = base.lastElementChild as HTMLElement;
  let grip: { pointerId: number; x: number; y: number; restX: number; restY: number } | undefined;

  function grab(event: PointerEvent): void {
    if (grip || event.button !== 0) return;
    const { x, y, width, height } = base.getBoundingClientRect();
    const { pointerId, clientX, clientY } = event;
    grip = { pointerId, x: clientX, y: clientY, restX: x + width / 2, restY: y + height / 2 };
    pull(event);
  }

  function pull({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== grip?.pointerId) return;
    const overshoot = Math.max(1, Math.hypot(clientX - grip.x, clientY - grip.y) / REACH_PX);
    const [dx, dy] = [(clientX - grip.x) / overshoot, (clientY - grip.y) / overshoot];
    [grip.x, grip.y] = [clientX - dx, clientY - dy];
    base.style.translate = `${grip.x - grip.restX}px ${grip.y - grip.restY}px`;
    knob.style.translate = `${dx}px ${dy}px`;
    tilt(tiltOf(dx / REACH_PX, dy / REACH_PX, DEAD_ZONE));
  }

  function tilt(to: Tilt): void {
    base.toggleAttribute('data-far', to.isFar);
    onTilt(to);
  }

  function release(): void {
    grip = undefined;
    base.style.translate = knob.style.translate = '';
    tilt(CENTRED);
  }

  const lift = ({ pointerId }: PointerEvent) => pointerId === grip?.pointerId && release();
  zone.addEventListener('pointerdown', grab, { signal });
  addEventListener('pointermove', pull, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  addEventListener('blur', release, { signal });
}
