import { signal } from '@preact/signals-core';
import { onActivation } from './activation.ts';
import { type Sound, recordingOf } from './synth.ts';

/** True while sound is wanted but the browser is waiting for a tap. */
export const soundBlocked = signal(false);

/** Long enough for the last sound to end. */
const LINGER_MS = 1200;

let context: AudioContext | undefined;
let speaker: GainNode | undefined;
let volume = 0;
let held = false;
let linger: ReturnType<typeof setTimeout> | undefined;

const isWanted = () => held && volume > 0;

export function setVolume(fraction: number): void {
  volume = fraction ** 2;
  if (speaker) speaker.gain.value = volume;
}

/** Browsers start audio only inside a gesture, and iOS stops it again after a call. */
export function unlockAudioOnGestures(): void {
  onActivation(() => {
    if (volume === 0 || (context && !isWanted())) return;
    context ??= createContext();
    run();
  });
}

function createContext(): AudioContext {
  const created = new AudioContext();
  created.addEventListener('statechange', noteState);
  speaker = new GainNode(created, { gain: volume });
  speaker.connect(created.destination);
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
  // In a task of its own, so that the frame is drawn first.
  setTimeout(() => void play(sound, semitonesUp));
}

async function play(sound: Sound, semitonesUp: number): Promise<void> {
  const source = new AudioBufferSourceNode(context!, {
    buffer: await recordingOf(sound),
    detune: semitonesUp * 100,
  });
  source.connect(speaker!);
  source.start();
}
