import { effect } from '@preact/signals-core';
import { snakeSettings } from '../../settings.ts';
import type { Timed } from './clock.ts';

/** Shows the run clock whenever its setting is on, until the returned function is called. Off, none of it loads. */
export const whileClockIsOn = (timed: Timed) =>
  effect(() => {
    if (!snakeSettings.runClock.value) return undefined;
    const off = new AbortController();
    void import('./clock.ts').then(({ showClock }) => off.signal.aborted || showClock(timed, off.signal));
    return () => off.abort();
  });
