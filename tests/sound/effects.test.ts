import { expect, test } from 'vitest';
import { LIMITER_KNEE, LIMITER_RANGE, limiterCurve } from '../../src/platform/sound/levels.ts';
import { SAMPLES_PER_MS, note } from '../../src/platform/sound/notes.ts';
import { synthesise } from '../../src/platform/sound/synth.ts';
import { VOICES } from '../../src/platform/sound/voices.ts';
import { TUNES } from '../../src/tunes/index.ts';
import { EFFECTS } from '../../tools/sound/effects.ts';
import { renderFight } from '../../tools/sound/fight.ts';
import { above, decibels, peakOf, spectrumOf, strengthOf, throughPhone } from '../../tools/sound/measure.ts';
import { TARGET_LUFS, USUAL_GAIN, renderTune } from '../../tools/sound/render.ts';

/** These come with every move, so they are kept small. */
const FOOTSTEPS = ['snake turn', 'puzzles move', 'brawler landed'];

const rendered = EFFECTS.map(([name, sound]) => ({ name, samples: synthesise({ sound }) }));
const namesWhere = (isAtFault) => rendered.filter(isAtFault).map(({ name }) => name);

test('no effect clips, or starts or ends with a jump', () => {
  expect(rendered.length).toBeGreaterThan(60);
  expect(namesWhere(({ samples }) => !(peakOf(samples) < 0.9))).toEqual([]);
  expect(namesWhere(({ samples }) => Math.abs(samples[0]) + Math.abs(samples.at(-1)) > 0.002)).toEqual([]);
});

test('on a phone’s speaker every effect stands above the music', () => {
  const marginOf = (samples) => strengthOf(throughPhone(samples)) - TARGET_LUFS;
  expect(namesWhere(({ name, samples }) => marginOf(samples) < (FOOTSTEPS.includes(name) ? 2 : 5))).toEqual(
    [],
  );
});

test.each(['zither', 'lute', 'flute', 'reed', 'bell'])('the %s is in tune, low and high', (voice) => {
  for (const hz of [220, 587.33, 1568]) {
    const amplitudeAt = spectrumOf(synthesise({ sound: [note(voice, hz, 500, 0.3)] }), 2 ** 17);
    const amplitudes = Array.from({ length: 201 }, (_, at) => amplitudeAt(hz * 2 ** ((at - 100) / 1200)));
    expect(Math.abs(amplitudes.indexOf(Math.max(...amplitudes)) - 100)).toBeLessThanOrEqual(5);
  }
});

test('no pitched voice clicks once it has been struck', () => {
  // A click reaches the top of the spectrum, where these notes have nothing of their own.
  const clickOf = (samples) => decibels(peakOf(above(13_000, samples).subarray(250 * SAMPLES_PER_MS)));
  for (const [voice, { partials }] of Object.entries(VOICES).filter(([, each]) => each.partials)) {
    const samples = synthesise({ sound: [note(voice, [300, 330], 600, 0.5)], roomMs: 1500 });
    expect(clickOf(samples), `${voice}, of ${partials.length} partials`).toBeLessThan(-60);
    const crest = samples.findLastIndex((sample) => sample > 0.02);
    expect(clickOf(samples.fill(0, crest)), 'cut short').toBeGreaterThan(-60);
  }
});

test('a fight over its tune does not clip at the usual volume, and stays in the limiter’s reach at the top', () => {
  const music = renderTune(TUNES.summit);
  const peak = peakOf(renderFight(music));
  expect(peak).toBeGreaterThan(2 * peakOf(music));
  expect(USUAL_GAIN * peak).toBeLessThan(1);
  expect(peak).toBeLessThan(LIMITER_RANGE);
});

test('the limiter leaves ordinary sound alone, and never reaches full scale', () => {
  const curve = limiterCurve();
  for (const [index, output] of curve.entries()) {
    const input = ((2 * index) / (curve.length - 1) - 1) * LIMITER_RANGE;
    const change = Math.abs(input) <= LIMITER_KNEE ? output - input : 0;
    expect(change).toBeCloseTo(0, 6);
    expect(Math.abs(output)).toBeLessThan(1);
  }
  expect(curve).toEqual(curve.toSorted());
});
