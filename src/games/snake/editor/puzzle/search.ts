/** The search for a drawn puzzle's par, in the solver's worker. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { Cancellation, Refusal } from '../../../../shell/refusal.ts';
import { solutionOf } from '../../puzzles/limits.ts';
import { askWorker } from '../../puzzles/solver/ask-worker.ts';
import { provePar } from '../../puzzles/solver/prove-par.ts';
import type { Verdict } from '../../puzzles/solver/solve.ts';
import { type Setup, setupKey } from '../../rules/setup.ts';

/** To cancel a search is to end its worker, so none begins between two cells of a stroke. */
const REST_MS = 120;

export type Search =
  | Verdict
  | { readonly outcome: 'searching'; readonly states: number }
  | { readonly outcome: 'failed' };

/** The latest answer, so that Test and Share need not wait for it again. `par` refuses if there is none. */
let known: { key: string; par: () => number } | undefined;

export async function parOf(setup: Setup, left = new AbortController().signal): Promise<number> {
  const key = setupKey(setup);
  if (known?.key === key) return known.par();
  const par = await provePar(setup, left);
  known = { key, par: () => par };
  return par;
}

/** How the search of this setup stands. Any change to it cancels the search, and begins another. */
export function useSearch(setup: Setup): Search {
  const key = setupKey(setup);
  const [latest, setLatest] = useState<{ key: string; search: Search }>();
  useLayoutEffect(() => {
    const stop = new AbortController();
    const show = (search: Search) => setLatest({ key, search });
    async function run(): Promise<void> {
      try {
        const verdict = await askWorker({ setup, moves: '' }, stop.signal, (states) =>
          show({ outcome: 'searching', states }),
        );
        known = { key, par: () => solutionOf(verdict).moves.length };
        show(verdict);
      } catch (error) {
        if (error instanceof Refusal) show({ outcome: 'failed' });
        else if (!(error instanceof Cancellation)) throw error;
      }
    }
    const timer = setTimeout(() => void run(), REST_MS);
    return () => (clearTimeout(timer), stop.abort());
  }, [key]);
  return latest?.key === key ? latest.search : { outcome: 'searching', states: 0 };
}
