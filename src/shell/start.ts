import { effect } from '@preact/signals-core';
import { unlockAudioOnGestures, volume } from '../platform/audio.ts';
import { moveKeys } from '../platform/input/key-map.ts';
import { listenToKeyboard } from '../platform/input/keyboard.ts';
import { listenToTouches } from '../platform/input/touch.ts';
import { watchInstall } from '../platform/install.ts';
import { watchInterruptions } from '../platform/interruptions.ts';
import { applyAppearance } from './appearance.ts';
import { type ImportFeatures, expectFeatures, loadFeatures } from './feature.ts';
import { chosenLanguage, speak } from './i18n/languages.ts';
import { watchLoading } from './load-failure.ts';
import { pageApi } from './page-api.ts';
import { parts } from './page-parts.ts';
import { shownScreen, startRouter } from './router.ts';
import type { Route } from './screen.ts';
import { followOtherTabs, settings } from './settings/settings.ts';
import { words } from './words.ts';

export async function startShell(bareRoute: Route, importFeatures: ImportFeatures): Promise<void> {
  expectFeatures(bareRoute, importFeatures);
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
  // It holds the dialogs, so only the browser's own can say that it is missing.
  const late = await loadFeatures()
    .then(() => import('./after-start.ts'))
    .catch(() => alert(words.loadFailure));
  await late?.afterStart(language);
}
