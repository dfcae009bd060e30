import { effect } from '@preact/signals-core';
import { unlockAudioOnGestures, volume } from '../platform/audio.ts';
import { moveKeys } from '../platform/input/key-map.ts';
import { listenToKeyboard } from '../platform/input/keyboard.ts';
import { listenToTouches } from '../platform/input/touch.ts';
import { watchInstall } from '../platform/install.ts';
import { watchInterruptions } from '../platform/interruptions.ts';
import { applyAppearance } from './appearance.ts';
import { type Feature, features } from './feature.ts';
import { chosenLanguage, speak } from './i18n/languages.ts';
import { loadAllWords } from './i18n/translate.ts';
import { watchLoading } from './load-failure.ts';
import { pageApi } from './page-api.ts';
import { parts } from './page-parts.ts';
import { shownScreen, startRouter } from './router.ts';
import { followOtherTabs, settings } from './settings/settings.ts';
import { words } from './words.ts';

const shellPages: Feature = {
  routes: {
    menu: () => import('./menu/menu-page.tsx'),
    records: () => import('./menu/records-page.tsx'),
    install: () => import('./menu/install-page.tsx'),
    settings: () => import('./settings/settings-page.tsx'),
    backup: () => import('./backup/backup-page.tsx'),
    open: () => import('./links/open-page.tsx'),
    continue: () => import('./saves/continue-page.tsx'),
  },
};

export async function startShell(appFeatures: readonly Feature[]): Promise<void> {
  features.push(shellPages, ...appFeatures);
  Object.assign(window, { papercoil: pageApi });
  applyAppearance();
  followOtherTabs();
  watchInterruptions();
  watchInstall();
  watchLoading();

  listenToKeyboard(() => !!shownScreen.peek());
  listenToTouches(parts.game, () => settings.swipePx.value);
  effect(() => moveKeys(settings.keys.value));
  // A tapped button must not take the focus, or Space would press it again instead of pausing.
  parts.game.addEventListener(
    'mousedown',
    (event) => (event.target as Element).closest('button') && event.preventDefault(),
  );

  unlockAudioOnGestures();
  effect(() => void (volume.value = settings.volume.value / 100));

  const language = chosenLanguage();
  // If its words do not arrive, the app goes on in English, and a dialog says so.
  await speak(language).catch(() => {});
  await startRouter();
  await loadAllWords();
  // It holds the dialogs, so only the browser's own can say that it is missing.
  const late = await import('./after-start.ts').catch(() => alert(words.loadFailure));
  await late?.afterStart(language);
}
