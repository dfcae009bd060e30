import type { Signal } from '@preact/signals-core';
import { useRef } from 'preact/hooks';
import { runWords } from '../storage/words.ts';

export function SpeedPicker({ speed, speeds }: { speed: Signal<number>; speeds: readonly number[] }) {
  // Picked by hand, the list gives the arrows and Space back to the game.
  const isByPointer = useRef(false);
  return (
    <select
      aria-label={runWords.speed}
      value={speed.value}
      onPointerDown={() => (isByPointer.current = true)}
      onBlur={() => (isByPointer.current = false)}
      onChange={({ currentTarget }) => {
        speed.value = Number(currentTarget.value);
        if (isByPointer.current) currentTarget.blur();
      }}
    >
      {speeds.map((each) => (
        <option key={each} value={each}>
          {runWords.times(each)}
        </option>
      ))}
    </select>
  );
}
