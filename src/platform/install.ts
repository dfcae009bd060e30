import { signal } from '@preact/signals-core';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only some browsers offer a prompt, and each offer can be used once. */
export const installPrompt = signal<InstallPrompt | undefined>(undefined);
export const installed = signal(false);

/** Only WebKit on iOS and iPadOS both has this flag and takes touches. */
export const isIos = () => 'standalone' in navigator && navigator.maxTouchPoints > 0;

export function watchInstall(): void {
  // An installed iOS app does not always report its display mode.
  installed.value =
    matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;
  addEventListener('appinstalled', () => (installed.value = true));
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
}
