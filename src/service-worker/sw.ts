/** The service worker. It keeps the whole app for offline use, but only one language's words. */
import {
  type PrecacheEntry,
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const FILES = self.__WB_MANIFEST as PrecacheEntry[];
const LANGUAGE_CACHE = `language-${self.registration.scope}`;

/** The build names a language's files so. English has none. */
const languageOf = (url: string) => /\blanguage\.(\w+)\.[^/]+$/.exec(url)?.[1];
const filesOf = (language?: string) =>
  FILES.filter(({ url }) => language && languageOf(url) === language).map(
    ({ url }) => new URL(url, self.location.href).href,
  );

precacheAndRoute(FILES.filter(({ url }) => !languageOf(url)));
cleanupOutdatedCaches();
registerRoute(new NavigationRoute(createHandlerBoundToURL('index.html')));
registerRoute(
  ({ url }) => languageOf(url.pathname),
  async ({ request }) =>
    (await caches.match(request, { cacheName: LANGUAGE_CACHE, ignoreVary: true })) ?? fetch(request),
);

/** Adds all of a language's files that are missing, or else none. */
async function download(language?: string): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  await cache.addAll(filesOf(language).filter((url) => !kept.has(url)));
}

async function keepOnly(language: string): Promise<void> {
  await download(language);
  const cache = await caches.open(LANGUAGE_CACHE);
  // A version that is waiting has put its own files of this language here.
  const isWanted = (url: string) =>
    self.registration.waiting || self.registration.installing
      ? languageOf(url) === language
      : filesOf(language).includes(url);
  await Promise.all(
    (await cache.keys()).filter(({ url }) => !isWanted(url)).map((request) => cache.delete(request)),
  );
}

/** A new version may first be opened offline, so it brings the language with it. */
async function downloadLanguageInUse(): Promise<void> {
  const [kept] = await (await caches.open(LANGUAGE_CACHE)).keys();
  await download(kept ? languageOf(kept.url) : navigator.language.slice(0, 2));
}

self.addEventListener('install', (event) => event.waitUntil(downloadLanguageInUse()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const { type, language } = event.data as { type: string; language: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'KEEP_LANGUAGE') {
    const isKept = keepOnly(language).then(
      () => true,
      () => false,
    );
    event.waitUntil(isKept.then((answer) => event.ports[0]?.postMessage(answer)));
  }
});
