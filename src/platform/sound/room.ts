import { SAMPLES_PER_MS } from './notes.ts';

/** In samples. They share no factor, so that their echoes do not pile up on one pitch. */
const ECHO_DELAYS = [953, 1091, 1237, 1373, 1511, 1667];
const SMEAR_DELAYS = [241, 83];
/** An echo has fallen by 60 dB after this many samples. */
const DECAY = 1300 * SAMPLES_PER_MS;
const ECHO_LEVEL = 0.07;
const FADE = 200 * SAMPLES_PER_MS;

/** Adds a Schroeder reverberation in place, and fades out whatever is left of it at the end. */
export function addRoom(samples: Float32Array): void {
  const echoes = new Float32Array(samples.length);
  for (const delay of ECHO_DELAYS) addEchoes(samples, echoes, delay);
  for (const delay of SMEAR_DELAYS) smear(echoes, delay);
  for (let at = 0; at < samples.length; at++)
    samples[at] = (samples[at]! + ECHO_LEVEL * echoes[at]!) * Math.min(1, (samples.length - 1 - at) / FADE);
}

/** A comb filter, in which each echo is duller than the last. */
function addEchoes(samples: Float32Array, echoes: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  const feedback = 0.001 ** (delay / DECAY);
  for (let at = 0, dulled = 0; at < samples.length; at++) {
    dulled += 0.65 * (line[at % delay]! - dulled);
    line[at % delay] = samples[at]! + feedback * dulled;
    echoes[at]! += dulled;
  }
}

/** An all-pass filter. */
function smear(echoes: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  for (let at = 0; at < echoes.length; at++) {
    const delayed = line[at % delay]!;
    const fed = (line[at % delay] = echoes[at]! + 0.6 * delayed);
    echoes[at] = delayed - 0.6 * fed;
  }
}
