import { SAMPLES_PER_MS } from './notes.ts';
import type { Take } from './synth.ts';

type Samples = Float32Array<ArrayBuffer>;

let worker: Worker | undefined;
/** The worker answers in the order that it was asked. */
const waiting: ((samples?: Samples) => void)[] = [];

/**
 * Synthesises off the main thread, into `reused` if that is given, which must be long enough.
 * Gives nothing if the worker cannot load: a game goes on without sound, and the next call tries again.
 */
export async function record(take: Take, reused?: AudioBuffer): Promise<AudioBuffer | undefined> {
  worker ??= startWorker();
  worker.postMessage(take);
  const samples = await new Promise<Samples | undefined>((resolve) => waiting.push(resolve));
  if (!samples) return undefined;
  const buffer = reused ?? new AudioBuffer({ length: samples.length, sampleRate: 1000 * SAMPLES_PER_MS });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Samples>) => waiting.shift()!(data));
  started.addEventListener('error', () => {
    started.terminate();
    worker = undefined;
    for (const giveUp of waiting.splice(0)) giveUp();
  });
  return started;
}
