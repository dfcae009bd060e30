/** Plays whichever tune the screen asks for. The tunes and their player load only when one is first due. */
import { computed, effect, signal } from '@preact/signals-core';
import { runningContext, volume } from '../platform/audio.ts';
import { musicVolume } from '../platform/sound/mixer.ts';
import type { TuneName } from '../tunes/index.ts';
import { shownScreen } from './router.ts';
import { VOLUMES, defineSetting, isBetween, isOneOf } from './settings/settings.ts';

export const musicSettings = {
  volume: defineSetting('musicVolume', 70, isBetween(VOLUMES)),
  playsEverywhere: defineSetting('musicEverywhere', false, isOneOf([true, false])),
};

/** True while Settings lets the player hear how loud the music is. */
export const isTryingMusic = signal(false);

/** For a game with no tune of its own. */
const SPARE_TUNES: readonly TuneName[] = ['river', 'bamboo', 'town', 'peaks', 'sky'];

const spareTune = computed(
  () => shownScreen.value && SPARE_TUNES[Math.floor(Math.random() * SPARE_TUNES.length)],
);

const dueTune = computed((): TuneName | undefined => {
  if (volume.value === 0 || musicSettings.volume.value === 0) return undefined;
  if (isTryingMusic.value) return 'bamboo';
  const asked = shownScreen.value?.music.value;
  if (asked !== 'any') return asked;
  return musicSettings.playsEverywhere.value ? spareTune.value : undefined;
});

export function playMusicWhenDue(): void {
  effect(() => void (musicVolume.value = musicSettings.volume.value / 100));
  effect(() => {
    const [name, context] = [dueTune.value, runningContext.value];
    if (!name || !context) return undefined;
    const over = new AbortController();
    void Promise.all([import('../platform/sound/tune-player.ts'), import('../tunes/index.ts')]).then(
      ([{ playTune }, { TUNES }]) => playTune(context, TUNES[name], over.signal),
      // A dialog says what did not load.
      () => {},
    );
    return () => over.abort();
  });
}
