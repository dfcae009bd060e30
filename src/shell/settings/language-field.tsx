import { LANGUAGES } from '../i18n/translate.ts';
import { pageWords } from '../menu/words.ts';
import { changeSettings, settings } from './settings.ts';

const text = pageWords.settings;

/** Buttons, since an arrow key picks a radio in passing, and a new language reloads the page. */
export function LanguageField() {
  return (
    <fieldset class="field">
      <legend>{text.language}</legend>
      <div class="options">
        {(['system', ...LANGUAGES] as const).map((each) => (
          <button
            key={each}
            class="option"
            lang={each === 'system' ? undefined : each}
            aria-pressed={each === settings.value.language}
            onClick={() => changeSettings({ language: each })}
          >
            {text.languages[each]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
