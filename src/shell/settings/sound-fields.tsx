import { useEffect } from 'preact/hooks';
import { holdAudio } from '../../platform/audio.ts';
import { interruptions } from '../../platform/interruptions.ts';
import { playSound } from '../../platform/sound/effects.ts';
import { note } from '../../platform/sound/notes.ts';
import { isTryingMusic, musicSettings } from '../music.ts';
import { SettingOptions, Slider } from '../ui/fields.tsx';
import { type Setting, VOLUMES, settings } from './settings.ts';
import { settingsWords as text } from './words.ts';

const PLUCK = [note('zither', 587, 400, 0.45)];
const TRIAL_MS = 3500;

let endTrial: (() => void) | undefined;

function tryVolume(): void {
  const release = holdAudio();
  playSound(PLUCK);
  release();
}

/** Plays on until the slider has been left alone for a moment. */
function tryMusic(): void {
  const [release, timer] = [holdAudio(), setTimeout(stopMusic, TRIAL_MS)];
  endTrial?.();
  endTrial = () => (clearTimeout(timer), release());
  isTryingMusic.value = true;
}

function stopMusic(): void {
  endTrial?.();
  endTrial = undefined;
  isTryingMusic.value = false;
}

export function SoundFields() {
  useEffect(() => {
    const stopListening = interruptions.on(stopMusic);
    return () => (stopListening(), stopMusic());
  }, []);
  return (
    <>
      <VolumeSlider label={text.volume} setting={settings.volume} onChange={tryVolume} />
      <VolumeSlider label={text.music} setting={musicSettings.volume} onChange={tryMusic} />
      <SettingOptions label={text.musicPlays} options={[false, true]} setting={musicSettings.playsEverywhere}>
        {(isEverywhere) => (isEverywhere ? text.inEveryGame : text.inGamesWithTunes)}
      </SettingOptions>
    </>
  );
}

function VolumeSlider(props: { label: string; setting: Setting<number>; onChange: () => void }) {
  const { label, setting, onChange } = props;
  return (
    <Slider
      label={label}
      {...VOLUMES}
      step={10}
      value={setting.value}
      text={text.percent(setting.value)}
      onChange={(percent) => ((setting.value = percent), onChange())}
    />
  );
}
