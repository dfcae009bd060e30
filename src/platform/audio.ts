import { signal } from '@preact/signals-core';

/** One synthesised note, which fades as it goes. */
export interface Note {
  readonly wave: OscillatorType;
  readonly hz: number;
  /** Slides to this pitch. */
  readonly toHz?: number;
  readonly atMs?: number;
  readonly ms: number;
  readonly gain: number;
}

export type Sound = readonly Note[];

/** True while sound is wanted but the browser is waiting for a tap. */
export const soundBlocked = signal(false);

const ATTACK_S = 0.004;
const SILENT = 0.001;
/** Long enough for the last sound to end. */
const LINGER_MS = 1200;

let context: AudioContext | undefined;
let volume = 0;
let held = false;
let linger: ReturnType<typeof setTimeout> | undefined;

const isWanted = () => held && volume > 0;

export function setVolume(fraction: number): void {
  volume = fraction ** 2;
}

/** Browsers start audio only inside one of these gestures, and iOS stops it again after a call. */
export function unlockAudioOnGestures(): void {
  for (const gesture of ['pointerup', 'click', 'keydown']) {
    addEventListener(gesture, () => {
      if (volume === 0 || (context && !isWanted())) return;
      context ??= createContext();
      run();
    });
  }
}

function createContext(): AudioContext {
  const created = new AudioContext();
  created.addEventListener('statechange', noteState);
  return created;
}

function noteState(): void {
  soundBlocked.value = isWanted() && context?.state !== 'running';
}

function run(): void {
  clearTimeout(linger);
  if (context && context.state !== 'running') context.resume().catch(noteState);
  if (!isWanted()) linger = setTimeout(() => void context?.suspend(), LINGER_MS);
  noteState();
}

/** Keeps audio running until the returned function is called. At other times it sleeps, to save power. */
export function holdAudio(): () => void {
  held = true;
  if (isWanted()) run();
  return () => {
    held = false;
    if (context?.state === 'running') run();
    noteState();
  };
}

export function playSound(sound: Sound, semitonesUp = 0): void {
  if (context?.state !== 'running' || volume === 0) return;
  for (const { wave, hz, toHz = hz, atMs = 0, ms, gain } of sound) {
    const start = context.currentTime + atMs / 1000;
    const end = start + ms / 1000;
    const tone = new OscillatorNode(context, { type: wave, detune: semitonesUp * 100 });
    tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * volume, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENT * volume, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
