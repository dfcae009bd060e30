import { holdAudio, playSound } from '../../platform/audio.ts';
import { pageWords } from '../menu/words.ts';
import type { Route } from '../screen.ts';
import { Options, Slider } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { KeysField } from './keys-field.tsx';
import { LanguageField } from './language-field.tsx';
import { CONTROL_LAYOUTS, MOTIONS, SWIPE_PX, changeSettings, settings } from './settings.ts';

export const route: Route = async () => ({ page: <SettingsPage /> });

function changeVolume(volume: number): void {
  changeSettings({ volume });
  const release = holdAudio();
  playSound([{ wave: 'triangle', hz: 587, ms: 140, gain: 0.5 }]);
  release();
}

function SettingsPage() {
  const { volume, vibration, swipePx, controls, motion } = settings.value;
  const text = pageWords.settings;
  return (
    <Page title={text.title}>
      <section class="sheet">
        <Options
          label={text.controls}
          options={CONTROL_LAYOUTS}
          isPicked={(layout) => layout === controls}
          onPick={(layout) => changeSettings({ controls: layout })}
        >
          {(layout) => text.layouts[layout]}
        </Options>
        <Slider
          label={text.swipeDistance}
          {...SWIPE_PX}
          step={2}
          value={swipePx}
          text={text.pixels(swipePx)}
          onChange={(value) => changeSettings({ swipePx: value })}
        />
      </section>
      <section class="sheet">
        <Slider
          label={text.volume}
          min={0}
          max={100}
          step={10}
          value={volume}
          text={text.percent(volume)}
          onChange={changeVolume}
        />
        {'vibrate' in navigator && (
          <Options
            label={text.vibration}
            options={[true, false]}
            isPicked={(on) => on === vibration}
            onPick={(on) => changeSettings({ vibration: on })}
          >
            {(on) => (on ? text.on : text.off)}
          </Options>
        )}
        <Options
          label={text.motion}
          options={MOTIONS}
          isPicked={(each) => each === motion}
          onPick={(each) => changeSettings({ motion: each })}
        >
          {(each) => text.motions[each]}
        </Options>
        <LanguageField />
      </section>
      <section class="sheet">
        <KeysField />
      </section>
    </Page>
  );
}
