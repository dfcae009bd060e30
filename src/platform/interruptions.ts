import { onActivation } from './activation.ts';
import { createEmitter } from './emitter.ts';
import { isIos } from './install.ts';

declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Fires when the player can no longer be watching or steering. */
export const interruptions = createEmitter();

/** Fires when the player comes back from another tab or app. */
export const returns = createEmitter();

export function watchInterruptions(): void {
  const interrupt = () => interruptions.emit();
  addEventListener('blur', interrupt);
  addEventListener('pagehide', interrupt);
  addEventListener('popstate', interrupt);
  document.addEventListener('visibilitychange', () => (document.hidden ? interruptions : returns).emit());
  addEventListener('focus', () => returns.emit());
  matchMedia('(orientation: portrait)').addEventListener('change', interrupt);
}

const GUARD = 'catches Back';

export const isOnBackGuard = () => history.state === GUARD;

/** Makes Back an interruption instead of an exit, until the returned function is called. */
export function catchBack(): () => void {
  function guard(): void {
    // Back on iOS would skip an entry that was pushed without a tap, and the game's own entry with it.
    if (!isOnBackGuard() && (!isIos() || navigator.userActivation.isActive)) history.pushState(GUARD, '');
  }
  guard();
  const stopTrying = onActivation(guard);
  // Chrome skips a history entry that was pushed without a tap, but it still tells a close watcher.
  const watcher = typeof CloseWatcher === 'undefined' ? undefined : new CloseWatcher();
  watcher?.addEventListener('close', () => interruptions.emit());
  return () => {
    stopTrying();
    watcher?.destroy();
  };
}
