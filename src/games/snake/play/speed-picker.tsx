import type { Signal } from '@preact/signals-core';
import { runWords } from '../storage/words.ts';

export function SpeedPicker({ speed, speeds }: { speed: Signal<number>; speeds: readonly number[] }) {
  return (
    <select
      aria-label={runWords.speed}
      value={speed.value}
      onChange={(event) => (speed.value = Number(event.currentTarget.value))}
    >
      {speeds.map((each) => (
        <option key={each} value={each}>
          {runWords.times(each)}
        </option>
      ))}
    </select>
  );
}
