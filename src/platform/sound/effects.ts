import { runningContext, volume } from '../audio.ts';
import { type Sound, recordingOf } from './synth.ts';

/** Makes sounds ahead of play, so that none is late. */
export async function prepareSounds(sounds: readonly Sound[]): Promise<void> {
  for (const sound of sounds) await recordingOf(sound);
}

export function playSound(sound: Sound, semitonesUp = 0): void {
  const context = runningContext.peek();
  // In a task of its own, so that the frame is drawn first.
  if (context && volume.peek() > 0) setTimeout(() => void play(context, sound, semitonesUp));
}

async function play(context: AudioContext, sound: Sound, semitonesUp: number): Promise<void> {
  const source = new AudioBufferSourceNode(context, {
    buffer: await recordingOf(sound),
    detune: semitonesUp * 100,
  });
  source.connect(new GainNode(context, { gain: volume.peek() ** 2 })).connect(context.destination);
  source.start();
}
