/** Turns notes into samples. It is plain arithmetic, so it gives the same in a worker as in Node. */
import { type Note, SAMPLES_PER_MS, type Sound, lengthMsOf } from './notes.ts';
import { addRoom } from './room.ts';
import { VOICES, type Voice } from './voices.ts';

export interface Take {
  readonly sound: Sound;
  /** Sets the sound in a room, and ends the echo this long after the start. */
  readonly roomMs?: number;
}

/** A value at each millisecond of a note. Pitch and level are worked out no more often than that. */
type Curve = (ms: number) => number;

const RADIANS_PER_HZ = (2 * Math.PI) / (1000 * SAMPLES_PER_MS);
/** Well below half the sample rate, past which a pitch would fold back out of tune. */
const HIGHEST_HZ = 11_000;
const VIBRATO_HZ = 5.3;

export function synthesise({ sound, roomMs }: Take): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(roomMs ?? lengthMsOf(sound)) * SAMPLES_PER_MS);
  for (const note of sound) addNote(samples.subarray(Math.floor((note.atMs ?? 0) * SAMPLES_PER_MS)), note);
  if (roomMs) addRoom(samples);
  return samples;
}

function addNote(samples: Float32Array, note: Note): void {
  const voice = VOICES[note.voice];
  const pitches = Float32Array.from({ length: note.ms }, (_, ms) => pitchAt(ms, note, voice));
  for (const layer of [...(voice.partials ?? []), ...(voice.noise ? [voice.noise] : [])]) {
    const [ratio, level, life] = layer;
    const lifeMs = Math.floor(Math.min(note.ms * life, samples.length / SAMPLES_PER_MS));
    const span = samples.subarray(0, lifeMs * SAMPLES_PER_MS);
    const hzAt: Curve = (ms) => Math.min(ratio * pitches[ms]!, HIGHEST_HZ);
    const gainAt: Curve = (ms) => note.gain * level * ENVELOPES[voice.played](ms, lifeMs);
    if (layer === voice.noise) addNoise(span, hzAt, gainAt, voice, note.hz + (note.atMs ?? 0));
    // Partials that all began in step would add up to a spike.
    else if (ratio * note.hz < HIGHEST_HZ) addSine(span, hzAt, gainAt, ratio ** 2);
  }
}

function pitchAt(ms: number, note: Note, { vibrato = 0, tension = 0 }: Voice): number {
  const { hz, toHz = hz, slideMs = note.ms } = note;
  const waver = vibrato * ramp((ms - 200) / 400) * Math.sin((2 * Math.PI * VIBRATO_HZ * ms) / 1000);
  return hz * (toHz / hz) ** ramp(ms / slideMs) * (1 + waver + tension * Math.exp(-ms / 18));
}

const ramp = (share: number) => Math.max(0, Math.min(1, share));

/** Each begins and ends at exactly 0, or it would click. */
const ENVELOPES: Record<Voice['played'], (ms: number, lifeMs: number) => number> = {
  struck: (ms, lifeMs) => ramp(ms / 2) * Math.exp((-3 * ms) / lifeMs) * (1 - ms / lifeMs),
  blown: (ms, lifeMs) =>
    ramp(ms / 30) * ramp((lifeMs - ms) / (30 + lifeMs / 6)) * (0.8 + 0.2 * Math.sin((4 * ms) / lifeMs)),
  swung: (ms, lifeMs) => Math.sin(Math.PI * (ms / lifeMs) ** 0.7) ** 2,
};

/** Turns a point round a circle, which is far quicker than a sine for each sample. */
function addSine(samples: Float32Array, hzAt: Curve, gainAt: Curve, phase: number): void {
  let [x, y, gain] = [Math.cos(phase), Math.sin(phase), 0];
  for (let ms = 0, at = 0; at < samples.length; ms++) {
    const angle = hzAt(ms) * RADIANS_PER_HZ;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const gainStep = (gainAt(ms + 1) - gain) / SAMPLES_PER_MS;
    for (const end = at + SAMPLES_PER_MS; at < end; at++, gain += gainStep) {
      samples[at]! += y * gain;
      const nextX = x * cos - y * sin;
      y = x * sin + y * cos;
      x = nextX;
    }
  }
}

/** White noise through a state-variable band-pass filter, scaled to be as loud at any pitch and width. */
function addNoise(samples: Float32Array, hzAt: Curve, gainAt: Curve, voice: Voice, seed: number): void {
  const { noiseWidth = 0.9, crackles } = voice;
  let state = Math.floor(seed * 7919);
  const random = () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) / 2 ** 31;
  let [band, low, gain, crackle] = [0, 0, 0, 1];
  for (let ms = 0, at = 0; at < samples.length; ms++) {
    if (crackles)
      crackle = Math.abs(random()) < crackles / 1000 ? 1.3 + 0.5 * random() : 0.1 + crackle * 0.55;
    const tuning = Math.tan((hzAt(ms) * RADIANS_PER_HZ) / 2);
    const scale = 1 / (1 + tuning * (tuning + noiseWidth));
    const gainStep =
      (gainAt(ms + 1) * crackle * 0.7 * Math.sqrt(noiseWidth / tuning) - gain) / SAMPLES_PER_MS;
    for (const end = at + SAMPLES_PER_MS; at < end; at++, gain += gainStep) {
      const passed = scale * (band + tuning * (random() - low));
      band = 2 * passed - band;
      low += 2 * tuning * passed;
      samples[at]! += passed * gain;
    }
  }
}
