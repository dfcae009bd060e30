const SLICE_MS = 8;

/** Long work, which yields how much of it is done, from 0 to 1, whenever it could stop for a moment. */
export type Work<T> = Generator<number, T>;

/** Does work without freezing the page. Rejects if `cancel` aborts first. */
export async function inSlices<T>(
  work: Work<T>,
  cancel?: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<T> {
  for (let sliceEnd = performance.now() + SLICE_MS; ;) {
    const next = work.next();
    if (next.done) return next.value;
    if (performance.now() < sliceEnd) continue;
    onProgress?.(next.value);
    await nextTask();
    cancel?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** A timer would wait 4 ms, or a whole second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
