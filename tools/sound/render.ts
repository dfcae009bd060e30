/** A whole tune, made as the app makes it. */
import { barMsOf, scoreOf, takeOf } from '../../src/platform/sound/band.ts';
import { gainOf } from '../../src/platform/sound/levels.ts';
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';
import { synthesise } from '../../src/platform/sound/synth.ts';
import type { Tune } from '../../src/platform/sound/tune.ts';

/** The Music slider as a new player finds it. */
export const MUSIC_GAIN = gainOf(0.7);
/** Of every tune through a phone's speaker, at that gain and full volume. */
export const TARGET_LUFS = -28;

/** Once round. What rings on past the last bar lies under the first, as it does in play. */
export function renderTune(tune: Tune): Float32Array {
  const [score, barLength] = [scoreOf(tune), barMsOf(tune) * SAMPLES_PER_MS];
  const loop = new Float32Array(Math.round(score.length * barLength));
  for (const [index, bar] of score.entries()) {
    const [samples, start] = [synthesise(takeOf(tune, bar)), Math.round(index * barLength)];
    for (let at = 0; at < samples.length; at++)
      loop[(start + at) % loop.length]! += MUSIC_GAIN * samples[at]!;
  }
  return loop;
}
