import { inSeconds, onClock } from '../../run/time.ts';
import { clockWords } from './words.ts';

export interface Split {
  readonly standing: 'ahead' | 'behind' | 'level' | 'alone';
  readonly text: string;
  readonly spoken: string;
}

/** With no best that came this far, a split is just its time. */
export function splitAt(foods: number, timeMs: number, bestMs: number | undefined): Split {
  if (bestMs === undefined)
    return { standing: 'alone', text: onClock(timeMs), spoken: clockWords.reached(foods, onClock(timeMs)) };
  const gap = inSeconds(Math.abs(timeMs - bestMs));
  if (Number(gap) === 0) return { standing: 'level', text: `±${gap}`, spoken: clockWords.level(foods) };
  return timeMs < bestMs
    ? { standing: 'ahead', text: `▲ −${gap}`, spoken: clockWords.ahead(foods, gap) }
    : { standing: 'behind', text: `▼ +${gap}`, spoken: clockWords.behind(foods, gap) };
}
