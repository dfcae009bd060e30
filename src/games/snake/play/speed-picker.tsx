import type { Signal } from '@preact/signals-core';
import { keepingWords } from '../../../shell/saves/words.ts';

export function SpeedPicker({ speed, speeds }: { speed: Signal<number>; speeds: readonly number[] }) {
  return (
    <select
      aria-label={keepingWords.watch.speed}
      value={speed.value}
      onChange={(event) => (speed.value = Number(event.currentTarget.value))}
    >
      {speeds.map((each) => (
        <option key={each} value={each}>
          {keepingWords.watch.times(each)}
        </option>
      ))}
    </select>
  );
}
