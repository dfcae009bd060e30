/** Measures samples as an ear, or a phone's speaker, would take them. */
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';

export const RATE_HZ = 1000 * SAMPLES_PER_MS;

export const decibels = (gain: number) => 20 * Math.log10(gain);

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]!));
  return peak;
}

/** A second-order filter that gives `lowGain` of what is under `hz`, and `highGain` of what is over it. */
function filtered(samples: Float32Array, hz: number, lowGain: number, highGain: number): Float32Array {
  const tuning = Math.tan((Math.PI * hz) / RATE_HZ);
  const scale = 1 / (1 + tuning * (tuning + Math.SQRT2));
  const result = new Float32Array(samples.length);
  for (let at = 0, bandState = 0, lowState = 0; at < samples.length; at++) {
    const band = scale * (bandState + tuning * (samples[at]! - lowState));
    const low = lowState + tuning * band;
    const high = samples[at]! - Math.SQRT2 * band - low;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    result[at] = lowGain * low + Math.sqrt(2 * lowGain * highGain) * band + highGain * high;
  }
  return result;
}

export const above = (hz: number, samples: Float32Array) => filtered(filtered(samples, hz, 0, 1), hz, 0, 1);

/** A small speaker: 12 dB down at 300 Hz, and 25 at 200. */
export const throughPhone = (samples: Float32Array) => above(400, samples);

/** The mean power of each `ms`, with the treble weighted about as in ITU-R BS.1770. */
function powersOf(samples: Float32Array, ms: number): number[] {
  const weighted = filtered(samples, 1680, 1, 1.585);
  const size = ms * SAMPLES_PER_MS;
  return Array.from({ length: Math.ceil(weighted.length / size) }, (_, block) => {
    let sum = 0;
    for (let at = block * size; at < Math.min((block + 1) * size, weighted.length); at++)
      sum += weighted[at]! ** 2;
    return sum / size;
  });
}

const levelOf = (power: number) => 10 * Math.log10(power) - 0.691;

/** In LUFS, with no gate. */
export function loudnessOf(samples: Float32Array): number {
  const powers = powersOf(samples, 10);
  return levelOf(powers.reduce((sum, power) => sum + power) / powers.length);
}

/** The loudness of the loudest 50 ms, which is how a short sound is heard. */
export function strengthOf(samples: Float32Array): number {
  const powers = powersOf(samples, 10);
  return levelOf(Math.max(...powers.map((_, at) => powers.slice(at, at + 5).reduce((a, b) => a + b) / 5)));
}

/** Gives the amplitude at any pitch, from a fast Fourier transform of `size` points under a Hann window. */
export function spectrumOf(samples: Float32Array, size: number): (hz: number) => number {
  const [real, imaginary] = [new Float32Array(size), new Float32Array(size)];
  for (let at = 0; at < samples.length; at++)
    real[at] = samples[at]! * Math.sin((Math.PI * at) / samples.length) ** 2;
  for (let half = size / 2; half >= 1; half /= 2) {
    for (let offset = 0; offset < half; offset++) {
      const [cos, sin] = [Math.cos((Math.PI * offset) / half), Math.sin((Math.PI * offset) / half)];
      for (let low = offset, high = low + half; low < size; low += 2 * half, high += 2 * half) {
        const across = real[low]! - real[high]!;
        const up = imaginary[low]! - imaginary[high]!;
        real[low]! += real[high]!;
        imaginary[low]! += imaginary[high]!;
        real[high] = across * cos + up * sin;
        imaginary[high] = up * cos - across * sin;
      }
    }
  }
  return (hz) => {
    // The transform leaves its bins in bit-reversed order.
    let at = 0;
    for (let bit = 1, bin = Math.round((hz * size) / RATE_HZ); bit < size; bit *= 2)
      at = 2 * at + (bin & bit ? 1 : 0);
    return (4 * Math.hypot(real[at]!, imaginary[at]!)) / samples.length;
  };
}
