import { createEmitter } from './emitter.ts';

/** After a longer gap the lost time is dropped, so that a game never races to catch up. */
const STALL_MS = 250;

/** Fires at the top of each frame, for devices that send no events and must be read. */
export const frameStarts = createEmitter();

export interface Loop {
  /** Asks for frames, until `frame` returns false. */
  readonly wake: () => void;
  readonly stop: () => void;
}

/** `frame` gets the time since the one before, and returns whether anything is still moving. */
export function createLoop(frame: (elapsedMs: number) => boolean): Loop {
  let request: number | undefined;
  let previous: number | undefined;
  let stopped = false;

  function wake(): void {
    if (!stopped) request ??= requestAnimationFrame(tick);
  }

  function tick(now: number): void {
    const gap = now - (previous ?? now);
    request = undefined;
    if (stopped) return;
    frameStarts.emit();
    const moving = frame(gap > STALL_MS ? 0 : gap);
    previous = moving ? now : undefined;
    if (moving) wake();
  }

  return {
    wake,
    stop() {
      stopped = true;
    },
  };
}
