import { runningContext, volume } from '../audio.ts';
import { mixerOf } from './mixer.ts';
import type { Sound } from './notes.ts';
import { record } from './recorder.ts';

/** The press that wakes audio makes a sound too, which waits this long for it. */
const WAKING_MS = 120;

const recordings = new WeakMap<Sound, Promise<AudioBuffer | undefined>>();

async function recordingOf(sound: Sound): Promise<AudioBuffer | undefined> {
  if (!recordings.has(sound)) recordings.set(sound, record({ sound }));
  const buffer = await recordings.get(sound);
  if (!buffer) recordings.delete(sound);
  return buffer;
}

/** Makes sounds ahead of play, so that none is late. */
export function prepareSounds(sounds: readonly Sound[]): void {
  if (volume.peek() > 0) for (const sound of sounds) void recordingOf(sound);
}

export function playSound(sound: Sound, semitonesUp = 0): void {
  // In a task of its own, so that the frame is drawn first.
  if (volume.peek() > 0)
    setTimeout(() => void play(sound, semitonesUp), runningContext.peek() ? 0 : WAKING_MS);
}

async function play(sound: Sound, semitonesUp: number): Promise<void> {
  const context = runningContext.peek();
  const buffer = context && (await recordingOf(sound));
  if (!context || !buffer) return;
  const source = new AudioBufferSourceNode(context, { buffer, detune: semitonesUp * 100 });
  source.connect(mixerOf(context).effects);
  source.start();
}
