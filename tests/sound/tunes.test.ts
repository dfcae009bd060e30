import { describe, expect, test } from 'vitest';
import { barMsOf, hzOf, scoreOf, takeOf } from '../../src/platform/sound/band.ts';
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';
import { synthesise } from '../../src/platform/sound/synth.ts';
import { barsOf, marksOf } from '../../src/platform/sound/tune.ts';
import { TUNES } from '../../src/tunes/index.ts';
import { RATE_HZ, decibels, loudnessOf, peakOf, throughPhone } from '../../tools/sound/measure.ts';
import { TARGET_LUFS, renderTune } from '../../tools/sound/render.ts';

test('the marks of a word share its beat, a dash holds and a dot rests', () => {
  expect(marksOf("5 -3 . /1'--6,")).toEqual([
    { text: '5', start: 0, length: 3 / 8 },
    { text: '3', start: 3 / 8, length: 1 / 8 },
    { text: "/1'", start: 3 / 4, length: 3 / 16 },
    { text: '6,', start: 15 / 16, length: 1 / 16 },
  ]);
});

test('degrees are equal-tempered pitches, and steps go round the mode', () => {
  const pitches = [['2'], ["2'"], ['2,'], ['1', 1], ['3', -2], ['6', 2], ['1', -4]];
  expect(pitches.map(([text, steps]) => Math.round(hzOf(TUNES.river, text, steps)))).toEqual([
    440, 880, 220, 440, 392, 880, 220,
  ]);
});

test('a slip of the pen is named', () => {
  const [bar] = scoreOf(TUNES.river);
  expect(() => takeOf(TUNES.river, { ...bar, melody: '1 2 4 5' })).toThrow(
    '"4" is not a note of the mode 12356',
  );
  expect(() => takeOf(TUNES.river, { ...bar, drums: 'B x' })).toThrow('"x" is none of B, b');
  expect(() => marksOf('- 3')).toThrow('begins with a hold');
});

describe.each(Object.entries(TUNES))('%s', (_name, tune) => {
  const score = scoreOf(tune);

  test('has whole bars, a root for each, and a theme that comes home', () => {
    for (const { melody } of score)
      expect(melody.split(/\s+/), `in ${melody}`).toHaveLength(tune.beatsPerBar);
    for (const [{ melody, roots }] of tune.form) expect(barsOf(roots)).toHaveLength(barsOf(melody).length);
    const [[theme]] = tune.form;
    expect(marksOf(barsOf(theme.melody).at(-1)).at(-1).text).toContain(tune.mode[0]);
  });

  test('lasts a minute and a half, as loud as the others, and loses little to a phone’s speaker', () => {
    const samples = renderTune(tune);
    const onPhone = loudnessOf(throughPhone(samples));
    expect(samples.length / RATE_HZ).toBeGreaterThan(90);
    expect(Math.abs(onPhone - TARGET_LUFS)).toBeLessThan(0.5);
    expect(loudnessOf(samples) - onPhone).toBeLessThan(2);
    expect(decibels(peakOf(samples))).toBeLessThan(-7);
  });

  test('its last bar starts from silence, rings on into the first, and has died away before it is cut', () => {
    const samples = synthesise(takeOf(tune, score.at(-1)));
    const barEnd = barMsOf(tune) * SAMPLES_PER_MS;
    expect(Math.abs(samples[0])).toBe(0);
    expect(decibels(peakOf(samples.subarray(barEnd)))).toBeGreaterThan(-50);
    expect(decibels(peakOf(samples.subarray(-200 * SAMPLES_PER_MS)))).toBeLessThan(-60);
  });
});
