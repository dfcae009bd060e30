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

const SAMPLES_PER_MS = 32;
const ATTACK_S = 0.004;
const SILENT = 0.001;

const recordings = new WeakMap<Sound, Promise<AudioBuffer>>();

/** Made once, and best made before play: building the notes' nodes would cost a slow phone a frame. */
export function recordingOf(sound: Sound): Promise<AudioBuffer> {
  if (!recordings.has(sound)) recordings.set(sound, record(sound));
  return recordings.get(sound)!;
}

function record(sound: Sound): Promise<AudioBuffer> {
  const lengthMs = Math.max(...sound.map(({ atMs = 0, ms }) => atMs + ms));
  const studio = new OfflineAudioContext(1, lengthMs * SAMPLES_PER_MS, 1000 * SAMPLES_PER_MS);
  for (const { wave, hz, toHz = hz, atMs = 0, ms, gain } of sound) {
    const [start, end] = [atMs / 1000, (atMs + ms) / 1000];
    const tone = new OscillatorNode(studio, { type: wave });
    tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    const envelope = new GainNode(studio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENT, end);
    tone.connect(envelope).connect(studio.destination);
    tone.start(start);
    tone.stop(end);
  }
  return studio.startRendering();
}
