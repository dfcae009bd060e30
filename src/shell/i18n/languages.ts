/** English, and each folder that the build finds under `src/locales`. */
import { defineSetting, isOneOf } from '../settings/settings.ts';
import { type Locale, textAt, translate } from './translate.ts';

const LOCALES = import.meta.glob<Locale>('../../locales/*/index.ts');

export const languageAt = (path: string) => path.split('/').at(-2)!;

const LANGUAGES = ['en', ...Object.keys(LOCALES).map(languageAt)];

export const languageSetting = defineSetting('language', 'system', isOneOf(LANGUAGES));

/** The player's choice, or else the first of the browser's languages that the game has. */
export const chosenLanguage = () =>
  [languageSetting.value, ...navigator.languages.map((tag) => tag.split('-')[0]!)].find((language) =>
    LANGUAGES.includes(language),
  ) ?? 'en';

export async function speak(language: string): Promise<void> {
  const found = await LOCALES[`../../locales/${language}/index.ts`]?.();
  if (!found) return;
  translate(found);
  document.documentElement.lang = found.tag;
  document.querySelector('[rel=manifest]')?.setAttribute('href', `./language.${language}.webmanifest`);
  // The build writes index.html in English, and marks where each text came from.
  for (const element of document.querySelectorAll<HTMLElement>('[data-words]')) {
    const [path, attribute] = element.dataset.words!.split(' ');
    if (attribute) element.setAttribute(attribute, String(textAt(path!)));
    else element.firstChild!.nodeValue = String(textAt(path!));
  }
}
