import { expect, test } from 'vitest';
import { PlayerControls } from '../../../../src/games/brawler/play/player-controls.ts';
import { CENTRED } from '../../../../src/platform/input/tilt.ts';

const idleHands = () => new PlayerControls('keys', () => false);

test('presses reach the rules in order, and two of one button never share a tick', () => {
  const controls = idleHands();
  for (const button of ['right', 'attack', 'attack', 'jump', 'attack']) controls.press(button, 'keys', 0);
  expect([1, 2, 3, 4].map(() => controls.take(0).pressed)).toEqual([
    ['right', 'attack'],
    ['attack', 'jump'],
    ['attack'],
    [],
  ]);
});

test('a slow frame does not make a chord of two presses that were apart', () => {
  const controls = idleHands();
  controls.press('jump', 'touch', 5);
  controls.press('attack', 'touch', 110);
  expect([17, 100, 117].map((endMs) => controls.take(endMs).pressed)).toEqual([['jump'], [], ['attack']]);
});

test('a tap of a direction, or a flick of the stick, counts for one tick though it is already over', () => {
  const controls = idleHands();
  controls.press('left', 'keys', 0);
  expect([controls.take(0).x, controls.take(0).x]).toEqual([-1, 0]);
  controls.tilt({ x: 1, y: 0, isFar: false }, 'touch');
  controls.tilt(CENTRED, 'touch');
  expect([controls.take(0).x, controls.take(0).x]).toEqual([1, 0]);
  expect(controls.device.value).toBe('touch');
});
