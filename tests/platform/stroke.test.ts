import { expect, test } from 'vitest';
import { followStroke } from '../../src/platform/input/stroke.ts';

/** Drags a pixel at a time through each leg. */
function turnsOf(...legs) {
  const follow = followStroke(0, 0, 16);
  let [x, y] = [0, 0];
  return legs.flatMap(([dx, dy]) => {
    const pixels = Math.max(Math.abs(dx), Math.abs(dy));
    return Array.from({ length: pixels }, () => follow((x += dx / pixels), (y += dy / pixels)) ?? []).flat();
  });
}

test('a slow drag turns after 16 px, once', () => {
  expect(turnsOf([0, -15])).toEqual([]);
  expect(turnsOf([0, -16])).toEqual(['up']);
  expect(turnsOf([0, -200])).toEqual(['up']);
});

test('a staircase turns for each leg', () => {
  expect(turnsOf([0, -90], [22, 0], [0, -22], [22, 0], [0, 30])).toEqual([
    'up',
    'right',
    'up',
    'right',
    'down',
  ]);
});

test('a wobble before a drag is not a turn', () => {
  expect(turnsOf([6, 0], [0, -40])).toEqual(['up']);
});

test('a slanting drag does not zigzag', () => {
  expect(turnsOf([80, -100])).toEqual(['up']);
});
