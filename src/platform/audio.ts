/** Only what starting audio inside a gesture needs. All that makes a sound is in `sound/`, and loads later. */
import { computed, signal } from '@preact/signals-core';
import { onActivation } from './activation.ts';

/** Long enough for the last sound to end. */
const LINGER_MS = 1500;

/** Over all sound, from 0 to 1. */
export const volume = signal(0);
/** Nothing can be heard without it. */
export const runningContext = signal<AudioContext | undefined>(undefined);

const holds = signal(0);
const isWanted = computed(() => holds.value > 0 && volume.value > 0);

/** True while sound is wanted but the browser is waiting for a tap. */
export const soundBlocked = computed(() => isWanted.value && !runningContext.value);

let context: AudioContext | undefined;
let linger: ReturnType<typeof setTimeout> | undefined;

/** Browsers start audio only inside a gesture, and iOS stops it again after a call. */
export function unlockAudioOnGestures(): void {
  onActivation(() => {
    if (volume.value === 0 || (context && !isWanted.value)) return;
    context ??= new AudioContext();
    context.onstatechange = noteState;
    run();
  });
}

function noteState(): void {
  runningContext.value = context?.state === 'running' ? context : undefined;
}

function run(): void {
  clearTimeout(linger);
  if (context && context.state !== 'running') context.resume().catch(noteState);
  if (!isWanted.value) linger = setTimeout(() => void context?.suspend(), LINGER_MS);
  noteState();
}

/** Keeps audio running until the returned function is called. At other times it sleeps, to save power. */
export function holdAudio(): () => void {
  holds.value++;
  if (isWanted.value) run();
  return () => {
    holds.value--;
    if (context?.state === 'running') run();
  };
}
