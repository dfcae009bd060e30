import { type ReadonlySignal, effect, signal } from '@preact/signals-core';
import { Workbox, messageSW } from 'workbox-window';

/** `waiting`: a new version is cached. `active`: it has taken over, and this page is the old one. */
const update = signal<'none' | 'waiting' | 'active'>('none');
let worker: Workbox | undefined;

/** Caches the whole app, and reloads into a new version as soon as the player is not `busy`. */
export function keepUpToDate(busy: ReadonlySignal<boolean>, onOfflineReady: () => unknown): void {
  // There is no service worker over plain HTTP, nor in development.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const workbox = (worker = new Workbox('./sw.js'));
  let controlled = navigator.serviceWorker.controller !== null;

  workbox.addEventListener('waiting', () => (update.value = 'waiting'));
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) update.value = 'active';
    else onOfflineReady();
    controlled = true;
  });
  effect(() => {
    if (busy.value) return;
    if (update.value === 'waiting') workbox.messageSkipWaiting();
    if (update.value === 'active') location.reload();
  });

  // Another tab has let the new version in, and the part that this page asked for went with the old one.
  addEventListener('vite:preloadError', () => {
    if (update.peek() === 'active') location.reload();
  });

  // An installed app can stay open for weeks without loading a page.
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
  workbox.register({ immediate: true }).catch(console.warn);
}

export function checkForUpdate(): void {
  // Offline, the check fails, and there is nothing to do about that.
  worker?.update().catch(() => {});
}

/** Has the device keep this language's words, and no other's. False if they could not be downloaded. */
export async function keepLanguage(language: string): Promise<boolean> {
  const controller = 'serviceWorker' in navigator && navigator.serviceWorker.controller;
  return controller ? messageSW(controller, { type: 'KEEP_LANGUAGE', language }) : true;
}
