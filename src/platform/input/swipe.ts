import Hammer from 'hammerjs';
import { type Press, presses } from './controls.ts';
import { followStroke } from './stroke.ts';

/** Steers in mid-drag. Hammer's own `Swipe` waits for the finger to lift, so this reads its raw input. */
export function listenToSwipes(surface: HTMLElement, distancePx: () => number): void {
  const strokes = new Map<number, { follow: ReturnType<typeof followStroke>; from: Press['from'] }>();

  new Hammer.Manager(surface, { touchAction: 'none' }).on('hammer.input', ({ eventType, srcEvent }) => {
    const { pointerId, clientX, clientY, target } = srcEvent as PointerEvent;
    if (
      eventType === Hammer.INPUT_START &&
      !(target as Element).closest('button, input, dialog, [data-no-swipe]')
    ) {
      strokes.set(pointerId, {
        follow: followStroke(clientX, clientY, distancePx()),
        from: [clientX / innerWidth, clientY / innerHeight],
      });
    }
    const stroke = strokes.get(pointerId);
    const arrow = eventType === Hammer.INPUT_CANCEL ? undefined : stroke?.follow(clientX, clientY);
    if (arrow) presses.emit({ control: arrow, source: 'swipe', from: stroke?.from });
    if (eventType === Hammer.INPUT_END || eventType === Hammer.INPUT_CANCEL) strokes.delete(pointerId);
  });
  // Left alone, a flick becomes a fling, and Chrome spends the next tap on stopping it.
  surface.addEventListener(
    'touchmove',
    (event) => {
      if (!(event.target as Element).closest('.card')) event.preventDefault();
    },
    { passive: false },
  );
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
}
