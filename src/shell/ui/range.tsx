import { useRef } from 'preact/hooks';

/** A finger that has moved less than this has not yet shown which way it is going. */
const WOBBLE_PX = 6;

export interface RangeProps {
  min: number;
  max: number;
  step?: number;
  value: number;
  /** The value in words. */
  text: string;
  /** Its name, where no label is around it. */
  name?: string;
  onChange: (value: number) => void;
}

interface Finger {
  readonly from: Touch;
  aim?: 'slide' | 'scroll';
  /** Where the browser would have put the thumb. */
  value?: number;
}

/**
 * The track of every slider. A browser moves the thumb as soon as a finger lands, even to scroll,
 * so here a finger counts only once it has gone sideways, or has lifted without moving.
 */
export function Range({ text, name, onChange, ...range }: RangeProps) {
  const finger = useRef<Finger | undefined>(undefined);

  function onTouchStart({ changedTouches: [from], cancelable }: TouchEvent): void {
    // A touch that cannot be cancelled has caught a page that is still scrolling.
    finger.current = { from: from!, aim: cancelable ? undefined : 'scroll' };
  }

  function onTouchMove({ changedTouches: [to] }: TouchEvent): void {
    if (!finger.current) return;
    const { from } = finger.current;
    const [across, down] = [Math.abs(to!.screenX - from.screenX), Math.abs(to!.screenY - from.screenY)];
    if (Math.max(across, down) >= WOBBLE_PX) finger.current.aim ??= across > down ? 'slide' : 'scroll';
  }

  function onTouchEnd({ type }: TouchEvent): void {
    const { aim, value } = finger.current ?? {};
    finger.current = undefined;
    if (type === 'touchend' && !aim && value !== undefined) onChange(value);
  }

  function onInput(input: HTMLInputElement): void {
    if (!finger.current || finger.current.aim === 'slide') return onChange(input.valueAsNumber);
    finger.current.value = input.valueAsNumber;
    input.valueAsNumber = range.value;
  }

  return (
    <input
      type="range"
      {...range}
      aria-label={name}
      aria-valuetext={text}
      onTouchStart={onTouchStart}
      onTouchMove={onTouchMove}
      onTouchEnd={onTouchEnd}
      onTouchCancel={onTouchEnd}
      onPointerCancel={() => finger.current && (finger.current.aim = 'scroll')}
      onInput={(event) => onInput(event.currentTarget)}
    />
  );
}
