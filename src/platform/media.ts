import { type ReadonlySignal, signal } from '@preact/signals-core';

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** Calls back when the element's size changes, or the pixel ratio does, as on moving to another screen. */
export function onResize(element: Element, listener: () => void): void {
  new ResizeObserver(listener).observe(element);
  const watchRatio = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watchRatio();
        listener();
      },
      { once: true },
    );
  watchRatio();
}
