/** What each screen that moves does alike. Both return a function that stops it. */
import { computed, effect, untracked } from '@preact/signals-core';
import { holdAudio } from '../platform/audio.ts';
import type { Stage } from '../platform/game-canvas.ts';
import { catchBack, interruptions } from '../platform/interruptions.ts';
import { keepAwake } from '../platform/wake-lock.ts';

const allOf = (stops: (() => void)[]) => () => stops.forEach((stop) => stop());

/** Calls back when the player can no longer be watching, or the picture is lost. */
export function whenInterrupted(stage: Stage, pause: () => void): () => void {
  return allOf([interruptions.on(pause), stage.lost.subscribe((isLost) => isLost && pause())]);
}

export const FOR_WATCHING = [holdAudio, keepAwake];
const FOR_PLAYING = [...FOR_WATCHING, catchBack];

/** Takes what live play needs from the phone, for as long as it lasts. */
export function holdWhile(isLive: () => boolean, holds = FOR_PLAYING): () => void {
  const live = computed(isLive);
  return effect(() => (live.value ? untracked(() => allOf(holds.map((hold) => hold()))) : undefined));
}
