import { expect, test, vi } from 'vitest';
import { Run, newRunState } from '../../src/games/snake/run/run.ts';
import { createLoop } from '../../src/platform/loop.ts';
import { classic } from '../support/boards.ts';

function screen() {
  const requests = [];
  vi.stubGlobal('requestAnimationFrame', (callback) => requests.push(callback));
  return { requests, refresh: (now) => requests.splice(0).forEach((callback) => callback(now)) };
}

function stepsWithFramesAt(times) {
  const { refresh } = screen();
  const setup = classic({ mods: ['peaceful'] });
  const run = new Run(newRunState(setup), { stepOnTurn: false, onStep() {} });
  run.play();
  createLoop((elapsedMs) => (run.advance(elapsedMs), true)).wake();
  times.forEach(refresh);
  return run.game.steps;
}

test.each([30, 60, 120, 144])('ten seconds at %i Hz make the same number of steps', (hz) => {
  expect(stepsWithFramesAt(Array.from({ length: 10 * hz + 1 }, (_, frame) => (frame * 1000) / hz))).toBe(62);
});

test('a stall is dropped, not caught up', () => {
  expect(stepsWithFramesAt([0, 200, 5200, 5320])).toBe(2);
});

test('no frame is requested once nothing moves', () => {
  const { requests, refresh } = screen();
  createLoop(() => false).wake();
  refresh(0);
  expect(requests).toEqual([]);
});
