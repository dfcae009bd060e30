import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';
import { RATE_HZ, decibels, spectrumOf } from './measure.ts';

const LOWEST_HZ = 100;
const ROWS_PER_OCTAVE = 48;
const HEIGHT = 6.5 * ROWS_PER_OCTAVE;
const WIDTH = 1600;
const WINDOW = 2048;

/** Mono, in 32-bit floats. */
export function writeWave(path: string, samples: Float32Array): Promise<void> {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 3 + (1 << 16),
    24: RATE_HZ,
    28: 4 * RATE_HZ,
    32: 4 + (32 << 16),
    40: samples.byteLength,
  };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return writeFile(path, [header, samples]);
}

/** The first `ms`, with pitch upward in even octaves from 100 Hz. Black is -20 dB, and white -60. */
export async function writeSpectrogram(path: string, samples: Float32Array, ms: number): Promise<void> {
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    const from = (x / WIDTH) * ms * SAMPLES_PER_MS;
    const amplitudeAt = spectrumOf(samples.subarray(from, from + WINDOW), 2 * WINDOW);
    for (let y = 0; y < HEIGHT; y++) {
      const level = decibels(amplitudeAt(LOWEST_HZ * 2 ** ((HEIGHT - y) / ROWS_PER_OCTAVE)));
      pixels[y * WIDTH + x] = (255 * (-20 - level)) / 40;
    }
  }
  await sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 1 } }).toFile(path);
}
