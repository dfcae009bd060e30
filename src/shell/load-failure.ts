import { signal } from '@preact/signals-core';
import { interruptions } from '../platform/interruptions.ts';

/** A part of the app was asked for, and did not arrive. */
export const hasLoadFailed = signal(false);

export function watchLoading(): void {
  addEventListener('vite:preloadError', () => {
    interruptions.emit();
    hasLoadFailed.value = true;
  });
}
