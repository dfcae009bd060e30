/** Measures every tune and effect: `node tools/sound/main.ts`. */
import { mkdir } from 'node:fs/promises';
import { Argument, program } from 'commander';
import { runnerImport } from 'vite';
import { LIMITER_KNEE } from '../../src/platform/sound/levels.ts';
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';
import { synthesise } from '../../src/platform/sound/synth.ts';
import { TUNES, type TuneName } from '../../src/tunes/index.ts';
import { parseCommandLine } from '../command-line.ts';
import { renderFight } from './fight.ts';
import { writeSpectrogram, writeWave } from './files.ts';
import { RATE_HZ, decibels, loudnessOf, peakOf, strengthOf, throughPhone } from './measure.ts';
import { TARGET_LUFS, USUAL_GAIN, renderTune } from './render.ts';

const PICTURE_MS = 40_000;

const command = parseCommandLine(
  program
    .addArgument(new Argument('[tunes...]', 'only these').choices(Object.keys(TUNES)))
    .option('--out <folder>', 'also write a WAV file and a spectrogram of each'),
);
const { out } = command.opts<{ out?: string }>();
const rounded = (value: number, digits = 1) => Number(value.toFixed(digits));

async function write(name: string, samples: Float32Array): Promise<void> {
  if (!out) return;
  await mkdir(out, { recursive: true });
  await writeWave(`${out}/${name}.wav`, samples);
  await writeSpectrogram(
    `${out}/${name}.png`,
    samples,
    Math.min(PICTURE_MS, samples.length / SAMPLES_PER_MS),
  );
}

async function measureTune(name: TuneName) {
  const before = process.threadCpuUsage();
  const samples = renderTune(TUNES[name]);
  const [tookMs, seconds] = [process.threadCpuUsage(before).user / 1000, samples.length / RATE_HZ];
  const onPhone = loudnessOf(throughPhone(samples));
  await write(name, samples);
  return {
    seconds: Math.round(seconds),
    LUFS: rounded(loudnessOf(samples)),
    'on a phone': rounded(onPhone),
    'peak, dB': rounded(decibels(peakOf(samples))),
    'ms to make 1 s': rounded(tookMs / seconds),
    'right gain': rounded(TUNES[name].gain * 10 ** ((TARGET_LUFS - onPhone) / 20), 2),
  };
}

const tunes: Record<string, object> = {};
for (const name of command.args.length > 0 ? command.args : Object.keys(TUNES))
  tunes[name] = await measureTune(name as TuneName);
console.table(tunes);

if (command.args.length === 0) {
  // The modifiers' looks are found by the build, so Node cannot import them alone.
  const { module } = await runnerImport<typeof import('./effects.ts')>(`${import.meta.dirname}/effects.ts`);
  const effects = module.EFFECTS.map(([name, sound]) => [name, synthesise({ sound })] as const);
  const rowOf = (samples: Float32Array) => ({
    'peak, dB': rounded(decibels(peakOf(samples))),
    'dB over music, on a phone': rounded(strengthOf(throughPhone(samples)) - TARGET_LUFS),
  });
  console.table(Object.fromEntries(effects.map(([name, samples]) => [name, rowOf(samples)])));

  const fight = renderFight(renderTune(TUNES.summit));
  const limited = fight.filter((sample) => Math.abs(sample) > LIMITER_KNEE).length / fight.length;
  console.log(`A fight over its tune peaks at ${rounded(decibels(USUAL_GAIN * peakOf(fight)))} dB.`);
  console.log(`At full volume the limiter rounds off ${rounded(100 * limited, 2)}% of its samples.`);
  await write(
    'fight',
    fight.map((sample) => USUAL_GAIN * sample),
  );

  const gap = Array.from({ length: RATE_HZ / 5 }, () => 0);
  await write('effects', Float32Array.from(effects.flatMap(([, samples]) => [...samples, ...gap])));
}
