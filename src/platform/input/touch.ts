import { signal } from '@preact/signals-core';
import Hammer from 'hammerjs';
import { type Control, HOLD_MS, type Press, holdDown, presses } from './controls.ts';
import { type PadUse, followGesture } from './gesture.ts';

/** For the keys inside `[data-yields-to-swipes]`. Any other key answers on touch-down. */
export const padUse = signal<PadUse>('undecided');
let holdingPresses = false;

/** Lets the next gesture decide between swipes and keys. With `takesHolds`, resting on a key decides too. */
export function resetPad(takesHolds: boolean): void {
  padUse.value = 'undecided';
  holdingPresses = takesHolds;
}

const keyAround = (element: Element | null) => element?.closest<HTMLElement>('[data-control]') ?? undefined;
const pressOf = (key: HTMLElement): Press => ({ control: key.dataset.control as Control, source: 'buttons' });
// An event's own target will not do: a phone moves it to any button nearby.
const elementUnder = ({ clientX, clientY }: PointerEvent) => document.elementFromPoint(clientX, clientY);

/** Swipes anywhere on `surface`, and its `[data-control]` keys, for each finger by itself. */
export function listenToTouches(surface: HTMLElement, distancePx: () => number): void {
  const fingers = new Map<number, ReturnType<typeof followFinger>>();

  // Hammer's own `Swipe` waits for the finger to lift, so this reads its raw input to steer in mid-drag.
  new Hammer.Manager(surface, { touchAction: 'none' }).on('hammer.input', ({ eventType, srcEvent }) => {
    const event = srcEvent as PointerEvent;
    const finger = fingers.get(event.pointerId);
    if (eventType === Hammer.INPUT_MOVE) return finger?.move(event);
    if (eventType === Hammer.INPUT_END) finger?.lift(event);
    finger?.release();
    fingers.delete(event.pointerId);
    if (eventType === Hammer.INPUT_START) fingers.set(event.pointerId, followFinger(event, distancePx()));
  });
  // A keyboard or a screen reader clicks with no pointer.
  surface.addEventListener('click', ({ target, detail }) => {
    const key = keyAround(target as Element);
    if (key && detail === 0) presses.emit(pressOf(key));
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

function followFinger(down: PointerEvent, distancePx: number) {
  const { clientX: x, clientY: y } = down;
  const element = elementUnder(down);
  const first = keyAround(element);
  if (!first && element?.closest('button, input, dialog, [data-no-swipe]')) return undefined;

  let letGo: (() => void) | undefined;
  const answersAtOnce = first && !first.closest('[data-yields-to-swipes]');
  const gesture = followGesture(
    { x, y, key: first },
    answersAtOnce ? { value: 'keys' } : padUse,
    distancePx,
    {
      swipe: (control) => presses.emit({ control, source: 'swipe', from: [x / innerWidth, y / innerHeight] }),
      press(key) {
        letGo?.();
        key.classList.add('held');
        const lift = holdDown(pressOf(key));
        letGo = () => (lift(), key.classList.remove('held'));
      },
    },
  );
  const resting = setTimeout(() => holdingPresses && gesture.settle(), HOLD_MS);

  function move(event: PointerEvent): void {
    // A thumb slides only among the keys of the pad that it began on.
    const key = first && keyAround(elementUnder(event));
    gesture.move({
      x: event.clientX,
      y: event.clientY,
      key: key?.parentNode === first?.parentNode ? key : undefined,
    });
  }

  return {
    move,
    lift(event: PointerEvent): void {
      move(event);
      gesture.settle();
    },
    release(): void {
      clearTimeout(resting);
      letGo?.();
    },
  };
}
