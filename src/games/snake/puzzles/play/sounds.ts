import { holdAudio } from '../../../../platform/audio.ts';
import { playSound, prepareSounds } from '../../../../platform/sound/effects.ts';
import type { Sound } from '../../../../platform/sound/synth.ts';
import { pluck } from '../../view/sounds.ts';

/** Audio sleeps, to save power, once the player has been thinking for this long. */
const AWAKE_MS = 45_000;

const SOUNDS = {
  move: [{ wave: 'sine', hz: 340, toHz: 250, ms: 50, gain: 0.18 }],
  bump: [
    { wave: 'sine', hz: 150, toHz: 70, ms: 130, gain: 0.55 },
    { wave: 'triangle', hz: 220, toHz: 165, atMs: 90, ms: 110, gain: 0.15 },
  ],
  undo: [{ wave: 'sine', hz: 250, toHz: 400, ms: 60, gain: 0.18 }],
  restart: [587, 440, 294].flatMap((hz, note) => pluck(hz, note * 50, 110)),
  hint: [784, 1175].flatMap((hz, note) => pluck(hz, note * 70, 200)),
} satisfies Record<string, Sound>;

export const sound = (name: keyof typeof SOUNDS) => playSound(SOUNDS[name]);

/** Gives a function to call at each press, which keeps audio awake until `closed` aborts. */
export function wakeAudio(closed: AbortSignal): () => void {
  void prepareSounds(Object.values(SOUNDS));
  let sleep: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  closed.addEventListener('abort', () => (clearTimeout(timer), sleep?.()));
  return () => {
    clearTimeout(timer);
    timer = setTimeout((sleep = holdAudio()), AWAKE_MS);
  };
}
