/** A worker. It reports its progress, and then its verdict. */
import { loadModifiers } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import { solveAfter } from './solve.ts';

export interface Question {
  readonly setup: Setup;
  readonly moves: string;
}

addEventListener('message', ({ data: { setup, moves } }: MessageEvent<Question>) => {
  loadModifiers(setup.mods)
    .then(() => postMessage(solveAfter(setup, moves, { onProgress: (states) => postMessage(states) })))
    // A worker's owner hears of errors, but not of rejected promises.
    .catch(reportError);
});
