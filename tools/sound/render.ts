/** A whole tune, made as the app makes it. */
import { barMsOf, scoreOf, takeOf } from '../../src/platform/sound/band.ts';
import { gainOf } from '../../src/platform/sound/levels.ts';
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';
import { synthesise } from '../../src/platform/sound/synth.ts';
import type { Tune } from '../../src/platform/sound/tune.ts';

/** Of the Volume and the Music slider, as a new player finds them. */
export const USUAL_GAIN = gainOf(0.7);
/** Of every tune through a phone's speaker, with Music as usual and Volume at its top. */
export const TARGET_LUFS = -28;

/** Once round. What rings on past the last bar lies under the first, as it does in play. */
export function renderTune(tune: Tune): Float32Array {
  const [score, barLength] = [scoreOf(tune), barMsOf(tune) * SAMPLES_PER_MS];
  const loop = new Float32Array(Math.round(score.length * barLength));
  for (const [index, bar] of score.entries())
    addInto(loop, synthesise(takeOf(tune, bar)), index * barLength, USUAL_GAIN);
  return loop;
}

/** What runs past the end goes round to the start. */
export function addInto(loop: Float32Array, samples: Float32Array, start: number, gain = 1): void {
  const first = Math.round(start);
  for (let at = 0; at < samples.length; at++) loop[(first + at) % loop.length]! += gain * samples[at]!;
}
