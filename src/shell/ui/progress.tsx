import { signal } from '@preact/signals-core';
import { type Work, inSlices } from '../../platform/slices.ts';
import { Cancellation } from '../refusal.ts';
import { Button } from './button.tsx';
import { Dialog, closeDialog, dialog } from './dialog.tsx';
import { mountOverlays } from './overlays.tsx';
import { uiWords } from './words.ts';

/** Work that ends sooner than this would only flash its dialog. */
const UNSEEN_MS = 200;

/** Does long work behind a progress bar. Throws a `Cancellation` if the player stops it or has `left`. */
export const withProgress = <T,>(work: Work<T>, left?: AbortSignal) =>
  behindProgressBar((stop, showShare) => inSlices(work, stop, showShare), left);

/** The same, for a task that runs elsewhere and reports the share of it that is done. */
export async function behindProgressBar<T>(
  task: (stop: AbortSignal, showShare: (share: number) => void) => Promise<T>,
  left?: AbortSignal,
): Promise<T> {
  const stopping = new AbortController();
  const stop = () => stopping.abort(new Cancellation());
  left?.addEventListener('abort', stop);
  const done = signal(0);
  const bar = (
    <Dialog title={uiWords.working} onClose={stop}>
      <progress value={done} aria-label={uiWords.working} />
      <Button onClick={stop}>{uiWords.cancel}</Button>
    </Dialog>
  );
  const shownFrom = performance.now() + UNSEEN_MS;
  try {
    return await task(stopping.signal, (share) => {
      done.value = share;
      if (performance.now() < shownFrom || dialog.peek() === bar) return;
      mountOverlays();
      dialog.value = bar;
    });
  } finally {
    if (dialog.peek() === bar) closeDialog();
  }
}
