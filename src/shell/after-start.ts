/** What the app does once its first screen is up, so that none of it competes with the first frame. */
import { computed, effect } from '@preact/signals-core';
import { read } from '../platform/database.ts';
import { clickAmongFingers } from '../platform/input/crowded-taps.ts';
import { listenToGamepads } from '../platform/input/gamepad.ts';
import { cannotSave, countSlotsSetAside, hasUnstoredWrites } from '../platform/storage.ts';
import { SET_ASIDE } from '../platform/transaction.ts';
import { checkForUpdate, keepLanguage, keepUpToDate } from '../platform/updates.ts';
import { shownTheme } from './appearance.ts';
import { loadParts } from './feature.ts';
import { followLanguage } from './i18n/switching.ts';
import { playMusicWhenDue } from './music.ts';
import { parts } from './page-parts.ts';
import { busy, isStuck } from './router.ts';
import { readPalette } from './themes.ts';
import { offerToMenus } from './ui/gamepad-focus.ts';
import { notify } from './ui/notices.ts';
import { mountOverlays } from './ui/overlays.tsx';
import { words } from './words.ts';

export async function afterStart(shownLanguage: string): Promise<void> {
  mountOverlays();
  playMusicWhenDue();
  listenToGamepads(offerToMenus);
  clickAmongFingers(parts.game);
  effect(() => {
    if (cannotSave.value) notify(words.notices.cannotSave);
  });
  keepUpToDate(
    computed(() => busy.value || hasUnstoredWrites.value),
    async () => (await keepLanguage(shownLanguage)) && notify(words.notices.readyOffline),
  );
  effect(() => {
    if (isStuck.value) checkForUpdate();
  });
  // The browser's own bar goes on from the banner.
  effect(() => {
    for (const bar of document.querySelectorAll<HTMLMetaElement>('[name=theme-color]'))
      bar.content = readPalette(shownTheme.value).pine;
  });
  followLanguage(shownLanguage);
  void keepLanguage(shownLanguage);
  // Nearly every visit comes to the menu.
  loadParts('menu').catch(console.warn);

  if ((await countEntriesSetAside().catch(() => 0)) + countSlotsSetAside() > 0)
    await (await import('./backup/recover.ts')).recoverSetAside();
}

async function countEntriesSetAside(): Promise<number> {
  // Reading would make a database for someone who has only come to watch.
  if ((await indexedDB.databases()).length === 0) return 0;
  return (await read((store) => store.entries(SET_ASIDE))).length;
}
