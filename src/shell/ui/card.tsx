import { effect } from '@preact/signals-core';
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Spot, watchTapping } from '../../platform/input/tapping.ts';
import { parts } from '../page-parts.ts';
import { useFloating } from './floating.ts';
import { overlapArea } from './placement.ts';

/** How far apart the taps of one thumb can land. */
const THUMB_PX = 40;

const tapping = watchTapping(parts.game, '.card, header');

interface Props {
  class?: string;
  /** A gamepad's d-pad works it at once, in place of the game. */
  isModal?: boolean;
  /** It only tells something while play goes on, so no control gives way to it. */
  isPassing?: boolean;
  ignoresInput?: boolean;
  children: ComponentChildren;
}

/**
 * A card over a game, wherever it hides the least. Its style sheet gives it a `width` and, under `data-compact`
 * (`snug`, then `tight`), smaller forms, but never a place.
 */
export function Card({ class: name = '', isModal, isPassing, ignoresInput, children }: Props) {
  const ref = useFloating<HTMLElement>();
  const isUnderFinger = useIsUnderFinger(ref, !!ignoresInput);
  return (
    <section
      ref={ref}
      class={`card floating ${name}`}
      data-modal={isModal}
      data-passing={isPassing}
      data-under-finger={isUnderFinger || undefined}
      inert={ignoresInput || isUnderFinger}
    >
      {children}
    </section>
  );
}

const isAtButton = (card: HTMLElement, { x, y }: Spot) =>
  [...card.querySelectorAll('button')].some((button) =>
    overlapArea(button.getBoundingClientRect(), {
      x: x - THUMB_PX / 2,
      y: y - THUMB_PX / 2,
      width: THUMB_PX,
      height: THUMB_PX,
    }),
  );

/** True from a card's arrival for as long as a finger goes on tapping where its buttons are. */
function useIsUnderFinger(card: RefObject<HTMLElement | null>, ignoresInput: boolean): boolean {
  const [isUnder, setIsUnder] = useState(false);
  useLayoutEffect(() => {
    let isWatching = true;
    // The card has its place only after it is rendered.
    const check = () =>
      queueMicrotask(() => {
        if (!isWatching) return;
        const isTapped = tapping.peek().some((spot) => isAtButton(card.current!, spot));
        setIsUnder(isTapped);
        isWatching = isTapped || ignoresInput;
      });
    const stop = effect(() => (tapping.value, check()));
    return () => ((isWatching = false), stop());
  }, [ignoresInput]);
  return isUnder;
}
