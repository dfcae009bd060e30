import { installed, isIos } from '../../platform/install.ts';
import { menuWords } from '../menu/words.ts';
import { navigate } from '../router.ts';
import { isFirstTime } from '../settings/settings.ts';
import { notify } from '../ui/notices.ts';
import { saveWords } from './words.ts';

let hasAsked = false;

/** Asks the browser never to erase what is stored. It may ask the player, so call this outside live play. */
export function protectStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no storage manager.
  void (navigator.storage as StorageManager | undefined)?.persist();
  if (isIos() && !installed.peek() && isFirstTime('installKeeps')) {
    notify(saveWords.installKeeps, { label: menuWords.install.title, run: () => navigate('#/install') });
  }
}
