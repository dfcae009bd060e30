import { onActivation } from './activation.ts';

// Plain HTTP has no wake lock.
const requestLock = () =>
  (navigator.wakeLock as WakeLock | undefined)?.request('screen').catch(() => undefined);

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let lock = requestLock();
  // A phone may refuse a lock outside a gesture, or take it back.
  const stopAsking = onActivation(() => {
    lock = lock?.then((held) => (held && !held.released ? held : requestLock()));
  });
  return () => {
    stopAsking();
    void lock?.then((held) => held?.release());
  };
}
