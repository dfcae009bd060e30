import { expect, test } from 'vitest';
import { Playback } from '../../../../src/games/snake/play/watching/playback.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { traceTimeline } from '../../../../src/games/snake/run/timeline.ts';
import { complete, runStateOf } from '../../../support/device.ts';

const { record, game } = runStateOf(3000, { width: 40, height: 40, mods: ['peaceful'] });
const timeline = complete(traceTimeline(record));

test.each([2999, 0, 1024, 1023, 2500, 3000])('seeking to step %i gives what playing to it does', (step) => {
  expect(timeline.at(step)).toEqual(replay(record, startGame(record.setup), step));
});

test.each([0.5, 1, 16])('a replay at %f× takes that many times the steps', (speed) => {
  const playback = new Playback(timeline, () => {});
  playback.speed.value = speed;
  playback.advance(1600);
  expect(playback.game.steps).toBe(10 * speed);
});

test('a replay stops at the end of its record, and can be scrubbed back from there', () => {
  const playback = new Playback(timeline, () => {});
  playback.advance(1e6);
  expect([playback.phase.value, playback.game]).toEqual(['over', game]);
  playback.seek(5);
  expect([playback.phase.value, playback.step.value]).toEqual(['paused', 5]);
});
