import { effect } from '@preact/signals-core';
import { listenToHud, parts, showSoundButton } from '../games/snake/play/hud.ts';
import { setVolume, soundBlocked, unlockAudioOnGestures } from '../platform/audio.ts';
import { listenToButtons } from '../platform/input/buttons.ts';
import { listenToGamepads } from '../platform/input/gamepad.ts';
import { moveKeys } from '../platform/input/key-map.ts';
import { listenToKeyboard } from '../platform/input/keyboard.ts';
import { listenToSwipes } from '../platform/input/swipe.ts';
import { watchInstall } from '../platform/install.ts';
import { watchInterruptions } from '../platform/interruptions.ts';
import { cannotSave } from '../platform/storage.ts';
import { applyAppearance } from './appearance.ts';
import { pageApi } from './page-api.ts';
import { navigate, page, shownScreen, startRouter } from './router.ts';
import type { Route } from './screen.ts';
import { chosenLanguage, followOtherTabs, settings } from './settings/settings.ts';
import { notify } from './ui/notices.ts';
import { words } from './words.ts';

export async function startShell(routes: Record<string, Route>): Promise<void> {
  Object.assign(window, { papercoil: pageApi });
  applyAppearance(() => !!page.value);
  followOtherTabs();
  watchInterruptions();
  watchInstall();

  listenToKeyboard(() => !!shownScreen.peek());
  listenToSwipes(parts.game, () => settings.peek().swipePx);
  listenToButtons(parts.pad);
  listenToGamepads();
  listenToHud(() => navigate('#/menu'));

  unlockAudioOnGestures();
  effect(() => setVolume(settings.value.volume / 100));
  effect(() => showSoundButton(soundBlocked.value));
  effect(() => {
    if (cannotSave.value) notify(words.notices.cannotSave);
  });

  effect(() => moveKeys(settings.value.keys));

  const language = chosenLanguage(settings.peek());
  if (language === 'zh') (await import('../locales/zh/index.ts')).speakChinese();

  await startRouter(routes);
  await (await import('./after-start.ts')).afterStart(language);
}
