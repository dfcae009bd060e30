import { Cancellation, Refusal } from '../../../../shell/refusal.ts';
import { puzzleWords } from '../words.ts';
import type { Advice } from './solve.ts';
import type { Question } from './worker.ts';

/** Kept between questions, since it is quicker once its code is warm. */
let idleWorker: Worker | undefined;

/** Searches off the main thread. Throws a `Cancellation` once `stop` aborts, or a `Refusal` if the worker fails. */
export function askWorker(
  question: Question,
  stop: AbortSignal,
  onProgress: (states: number) => void,
): Promise<Advice> {
  if (stop.aborted) return Promise.reject(new Cancellation());
  const worker = idleWorker ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idleWorker = undefined;
  const answered = new AbortController();
  const untilAnswered = { signal: answered.signal };

  return new Promise<Advice>((resolve, reject) => {
    const giveUp = (error: Error) => (worker.terminate(), reject(error));
    stop.addEventListener('abort', () => giveUp(new Cancellation()), untilAnswered);
    worker.addEventListener('error', () => giveUp(new Refusal(puzzleWords.searchFailed)), untilAnswered);
    worker.addEventListener(
      'message',
      ({ data }: MessageEvent<Advice | number>) => {
        if (typeof data === 'number') return onProgress(data);
        idleWorker?.terminate();
        idleWorker = worker;
        resolve(data);
      },
      untilAnswered,
    );
    worker.postMessage(question);
  }).finally(() => answered.abort());
}
