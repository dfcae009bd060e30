import { type Parts, loadParts } from '../feature.ts';
import { languageSetting } from '../i18n/languages.ts';
import { LANGUAGE_NAMES } from '../i18n/switching.ts';
import type { Route } from '../screen.ts';
import { SettingOptions } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { KeysField } from './keys-field.tsx';
import { MOTIONS, settings } from './settings.ts';
import { SoundFields } from './sound-fields.tsx';
import { settingsWords } from './words.ts';

const text = settingsWords;

export const route: Route = async () => ({ page: <SettingsPage parts={await loadParts('settings')} /> });

function SettingsPage({ parts }: { parts: Parts['settings'][] }) {
  const { vibration, motion } = settings;
  return (
    <Page title={text.title}>
      {parts.map(({ Section }, index) => Section && <Section key={index} />)}
      <section class="sheet">
        <SoundFields />
        {'vibrate' in navigator && (
          <SettingOptions label={text.vibration} options={[true, false]} setting={vibration}>
            {(on) => (on ? text.on : text.off)}
          </SettingOptions>
        )}
        <SettingOptions label={text.motion} options={MOTIONS} setting={motion}>
          {(each) => text.motions[each]}
        </SettingOptions>
        <LanguageField />
      </section>
      <section class="sheet">
        <KeysField jobs={Object.assign({}, ...parts.map(({ keyJobs }) => keyJobs))} />
      </section>
    </Page>
  );
}

/** Buttons, since an arrow key picks a radio in passing, and a new language reloads the page. */
function LanguageField() {
  return (
    <fieldset class="field">
      <legend>{text.language}</legend>
      <div class="options">
        {[['system', text.automatic] as const, ...LANGUAGE_NAMES].map(([language, name]) => (
          <button
            key={language}
            class="option"
            lang={language === 'system' ? undefined : language}
            aria-pressed={language === languageSetting.value}
            onClick={() => (languageSetting.value = language)}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
