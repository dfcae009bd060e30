import type { Run } from '../../play/run.ts';

/** A fast-forward takes fewer steps than it was asked for, rather than drop a frame. */
const FRAME_BUDGET_MS = 5;

/** Lets a frame's time pass in a run, `speed` times over while it is in play. */
export function fastForward(run: Run, elapsedMs: number, speed: number): void {
  const isPlaying = () => run.phase.peek() === 'playing';
  const endMs = performance.now() + FRAME_BUDGET_MS;
  let leftMs = elapsedMs * (isPlaying() ? speed : 1);
  do {
    const ms = Math.min(leftMs, Math.max(elapsedMs, run.game.stepMs));
    run.advance(ms);
    leftMs -= ms;
  } while (leftMs > 0 && isPlaying() && performance.now() < endMs);
}
