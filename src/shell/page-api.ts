import { createEmitter } from '../platform/emitter.ts';
import { shownScreen } from './router.ts';

const steps = createEmitter<unknown>();

const state = () => shownScreen.peek()?.state() ?? null;

export function announceStep(): void {
  if (steps.hasListeners()) steps.emit(state());
}

/** `window.papercoil`, for bots written in the console and for tests. */
export const pageApi = {
  state,
  steer(direction: unknown, seat = 0): void {
    shownScreen.peek()?.steer?.(direction, seat);
  },
  on(event: string, listener: (state: unknown) => void): () => void {
    if (event !== 'step' || typeof listener !== 'function') throw new TypeError("Use on('step', listener).");
    return steps.on(listener);
  },
};

let marked = false;

export function markPlayable(): void {
  if (!marked) performance.mark('playable');
  marked = true;
}
