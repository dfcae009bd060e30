import { SWIPE_PX, settings } from '../../../shell/settings/settings.ts';
import { settingsWords } from '../../../shell/settings/words.ts';
import { SettingOptions, Slider } from '../../../shell/ui/fields.tsx';
import { CONTROL_LAYOUTS, snakeSettings } from '../settings.ts';
import { controlWords } from './words.ts';

export const keyJobs = controlWords.keys;

export const Section = () => (
  <section class="sheet">
    <SettingOptions label={controlWords.controls} options={CONTROL_LAYOUTS} setting={snakeSettings.controls}>
      {(layout) => controlWords.layouts[layout]}
    </SettingOptions>
    <Slider
      label={controlWords.swipeDistance}
      {...SWIPE_PX}
      step={2}
      value={settings.swipePx.value}
      text={controlWords.pixels(settings.swipePx.value)}
      onChange={(pixels) => (settings.swipePx.value = pixels)}
    />
    <div class="explained">
      <SettingOptions label={controlWords.runClock} options={[true, false]} setting={snakeSettings.runClock}>
        {(on) => (on ? settingsWords.on : settingsWords.off)}
      </SettingOptions>
      <p class="aside">{controlWords.aboutClock}</p>
    </div>
  </section>
);
