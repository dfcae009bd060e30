import { effect } from '@preact/signals-core';
import { keepLanguage } from '../../platform/updates.ts';
import { busy, shownScreen } from '../router.ts';
import { settingsWords } from '../settings/words.ts';
import { notify } from '../ui/notices.ts';
import { chosenLanguage, languageAt, languageSetting } from './languages.ts';

const NAMES = import.meta.glob<string>('../../locales/*/name.ts', { eager: true, import: 'name' });

/** What each language calls itself. */
export const LANGUAGE_NAMES = new Map([
  ['en', 'English'],
  ...Object.entries(NAMES).map(([path, name]) => [languageAt(path), name] as const),
]);

/** Whoever chose it, here, in another tab or in a backup, a language takes a reload. That waits for a game to be left. */
export function followLanguage(shown: string): void {
  let workingSetting = languageSetting.value;

  async function switchTo(language: string): Promise<void> {
    if (await keepLanguage(language)) return location.reload();
    notify(settingsWords.languageMissing(LANGUAGE_NAMES.get(language)!));
    languageSetting.value = workingSetting;
  }

  effect(() => {
    const language = chosenLanguage();
    if (language === shown) workingSetting = languageSetting.value;
    else if (!(shownScreen.value && busy.value)) void switchTo(language);
  });
}
