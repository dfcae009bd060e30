import type { Run } from '../run/run.ts';

/** A fast-forward takes fewer steps than it was asked for, rather than drop a frame. */
const FRAME_BUDGET_MS = 5;

const isPlaying = (run: Run) => run.phase.peek() === 'playing';

/** Lets a frame's time pass in a run, `speed` times over while it is in play. */
export function fastForward(run: Run, elapsedMs: number, speed: number): void {
  if (speed === 1 || !isPlaying(run)) return run.advance(elapsedMs);
  const endMs = performance.now() + FRAME_BUDGET_MS;
  let leftMs = elapsedMs * speed;
  do {
    const ms = Math.min(leftMs, Math.max(elapsedMs, run.game.stepMs));
    run.advance(ms);
    leftMs -= ms;
  } while (leftMs > 0 && isPlaying(run) && performance.now() < endMs);
}
