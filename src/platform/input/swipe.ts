import Hammer from 'hammerjs';
import { presses } from './controls.ts';
import { followStroke } from './stroke.ts';

/** Steers in mid-drag. Hammer's own `Swipe` waits for the finger to lift, so this reads its raw input. */
export function listenToSwipes(surface: HTMLElement, distancePx: () => number): void {
  const strokes = new Map<number, ReturnType<typeof followStroke>>();

  new Hammer.Manager(surface, { touchAction: 'none' }).on('hammer.input', ({ eventType, srcEvent }) => {
    const { pointerId, clientX, clientY, target } = srcEvent as PointerEvent;
    if (
      eventType === Hammer.INPUT_START &&
      !(target as Element).closest('button, input, dialog, [data-no-swipe]')
    ) {
      strokes.set(pointerId, followStroke(clientX, clientY, distancePx()));
    }
    const arrow = eventType === Hammer.INPUT_CANCEL ? undefined : strokes.get(pointerId)?.(clientX, clientY);
    if (arrow) presses.emit({ control: arrow, source: 'swipe' });
    if (eventType === Hammer.INPUT_END || eventType === Hammer.INPUT_CANCEL) strokes.delete(pointerId);
  });
  // Left alone, a flick becomes a fling, and Chrome spends the next tap on stopping it.
  surface.addEventListener(
    'touchmove',
    (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    },
    { passive: false },
  );
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
}
