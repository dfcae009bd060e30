import { behindProgressBar } from '../../../../shell/ui/progress.tsx';
import type { Setup } from '../../rules/setup.ts';
import { refuseOutsideLimits, solutionOf } from '../limits.ts';
import { askWorker } from './ask-worker.ts';
import { MOST_STATES } from './solve.ts';

/** The par of a puzzle from outside, whose own word for it is never trusted. Refuses one that has none. */
export async function provePar(setup: Setup, left: AbortSignal): Promise<number> {
  refuseOutsideLimits(setup);
  const verdict = await behindProgressBar(
    (stop, showShare) => askWorker({ setup, moves: '' }, stop, (states) => showShare(states / MOST_STATES)),
    left,
  );
  return solutionOf(verdict).moves.length;
}
