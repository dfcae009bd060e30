import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COST_OF_HIDING, bestPlace, overlapArea } from '../../src/shell/ui/placement.ts';

const room = { x: 10, y: 40, width: 300, height: 500 };
const home = { x: 160, y: 540 };
const { field, vital } = COST_OF_HIDING;

test('with nothing in the way, a card lies as near home as the room allows', () => {
  const { place } = bestPlace({ width: 200, height: 100 }, { room, home, obstacles: [] });
  expect(place).toEqual({ x: 60, y: 440, width: 200, height: 100 });
});

test('it would rather hide much of the field than a little of what is vital', () => {
  const obstacles = [
    { box: { x: 10, y: 40, width: 300, height: 400 }, cost: field },
    { box: { x: 150, y: 420, width: 20, height: 20 }, cost: vital },
  ];
  const { place } = bestPlace({ width: 280, height: 150 }, { room, home, obstacles });
  expect(overlapArea(place, obstacles[1].box)).toBe(0);
});

test('it stays in the room, and finds a clear place whenever there is one', async () => {
  const between = (min, max) => fc.integer({ min, max });
  const box = fc.record({
    x: between(10, 210),
    y: between(40, 440),
    width: between(8, 100),
    height: between(8, 100),
  });
  await fc.assert(
    fc.property(box, fc.array(box, { maxLength: 15 }), (free, boxes) => {
      const withMargin = { x: free.x - 4, y: free.y - 4, width: free.width + 8, height: free.height + 8 };
      const obstacles = boxes
        .filter((each) => !overlapArea(each, withMargin))
        .map((each) => ({ box: each, cost: vital }));
      const { place } = bestPlace(free, { room, home, obstacles });
      expect(overlapArea(place, room)).toBe(free.width * free.height);
      expect(obstacles.filter((each) => overlapArea(each.box, place))).toEqual([]);
    }),
  );
});
