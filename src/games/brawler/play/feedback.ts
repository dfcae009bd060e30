import { playSound } from '../../../platform/audio.ts';
import { recordingOf } from '../../../platform/synth.ts';
import { vibrate } from '../../../shell/settings/vibrate.ts';
import type { Brawl, BrawlEvent } from '../rules/state.ts';
import { ALL_SOUNDS, soundsOf } from '../view/sounds.ts';

const VIBRATIONS_MS = { light: 8, heavy: 20, super: 45, struck: 60 };

/** One at a time, so that the first frame does not wait for them all. */
export async function prepareSounds(): Promise<void> {
  for (const sound of ALL_SOUNDS) await recordingOf(sound);
}

/** Turns one tick into sound and vibration. */
export function giveFeedback(events: readonly BrawlEvent[], brawl: Brawl): void {
  for (const sound of soundsOf(events, brawl)) playSound(sound);
  const blowsMs = events
    .filter((event) => event.type === 'hit')
    .map(({ victim, weight }) => VIBRATIONS_MS[victim === brawl.fighters[0]!.id ? 'struck' : weight]);
  if (blowsMs.length > 0) vibrate(Math.max(...blowsMs));
}
