/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  // Plain HTTP has no wake lock, and a phone that is saving power may refuse one.
  const lock = (navigator.wakeLock as WakeLock | undefined)?.request('screen').catch(() => undefined);
  return () => void lock?.then((held) => held?.release());
}
