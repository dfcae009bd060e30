import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARROWS } from '../../src/platform/input/controls.ts';
import { followGesture } from '../../src/platform/input/gesture.ts';

/** A d-pad: a diamond of four keys around the origin. */
function keyAt(x, y) {
  if (Math.abs(x) + Math.abs(y) > 120) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'Right' : 'Left';
  return y > 0 ? 'Down' : 'Up';
}

/** All that one finger is read as. Swipes are in lower case, and keys have a capital. */
function read(padUse, path, distancePx = 16) {
  const [start, ...rest] = path.map(([x, y]) => ({ x, y, key: keyAt(x, y) }));
  const heard = [];
  const hear = (name) => heard.push(name);
  const gesture = followGesture(start, padUse, distancePx, { swipe: hear, press: hear });
  for (const point of rest) gesture.move(point);
  gesture.settle();
  return heard;
}

/** Samples each leg at its own speed. `shakes` are the hand's tremor, in pixels. */
function pathOf(start, legs, shakes = [[0, 0]]) {
  const path = [start];
  let [x, y] = start;
  for (const { degrees, lengthPx, samplePx } of legs) {
    const samples = Math.ceil(lengthPx / samplePx);
    for (let sample = 0; sample < samples; sample++) {
      x += (Math.sin((degrees * Math.PI) / 180) * lengthPx) / samples;
      y -= (Math.cos((degrees * Math.PI) / 180) * lengthPx) / samples;
      const [shakeX, shakeY] = shakes[path.length % shakes.length];
      path.push([x + shakeX, y + shakeY]);
    }
  }
  return path;
}

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
const anywhere = fc.tuple(between(-200, 200), between(-200, 200));
const tremor = fc.array(fc.tuple(between(-1, 1), between(-1, 1)), { minLength: 1 });
const anyUse = fc.constantFrom('undecided', 'keys', 'swipes');
const check = (...property) => fc.assert(fc.property(...property), { numRuns: 2000, seed: 1 });

test('each leg of a stroke is read once, the way that it went, and presses no key that it crosses', async () => {
  const leg = fc.record({
    quarterTurns: fc.integer({ min: 1, max: 3 }),
    slant: between(-20, 20),
    distances: between(3, 9),
    samplePx: between(1, 40),
  });
  const distances = fc.integer({ min: 12, max: 48 });
  await check(
    anywhere,
    fc.array(leg, { minLength: 1, maxLength: 6 }),
    tremor,
    anyUse,
    distances,
    (start, drawn, shakes, use, distancePx) => {
      fc.pre(use !== 'keys' || !keyAt(...start));
      let way = Math.floor(Math.abs(start[0]));
      const legs = drawn.map((each) => {
        way = (way + each.quarterTurns) % 4;
        return {
          ...each,
          arrow: ARROWS[way],
          degrees: way * 90 + each.slant,
          lengthPx: each.distances * distancePx,
        };
      });
      const padUse = { value: use };
      expect(read(padUse, pathOf(start, legs, shakes), distancePx)).toEqual(legs.map(({ arrow }) => arrow));
      expect(padUse.value).toBe(use === 'keys' ? 'keys' : 'swipes');
    },
  );
});

test('a straight stroke at any angle is one turn, never away from where it went', async () => {
  const leg = fc.record({ degrees: between(0, 360), lengthPx: between(50, 400), samplePx: between(1, 40) });
  await check(anywhere, leg, (start, each) => {
    const heard = read({ value: 'undecided' }, pathOf(start, [each]));
    expect(heard).toHaveLength(1);
    const offDegrees = Math.abs(((each.degrees - ARROWS.indexOf(heard[0]) * 90 + 540) % 360) - 180);
    expect(offDegrees).toBeLessThan(45.01);
  });
});

test('a shaky diagonal does not zigzag', async () => {
  const leg = fc.record({ degrees: between(43, 47), lengthPx: between(50, 400), samplePx: between(1, 40) });
  await check(leg, tremor, (each, shakes) => {
    expect(read({ value: 'undecided' }, pathOf([0, 0], [each], shakes))).toHaveLength(1);
  });
});

test('a tap presses the key that it landed on, once, and brings the keys back', async () => {
  await check(anywhere, tremor, fc.constantFrom('undecided', 'swipes'), ([x, y], shakes, use) => {
    const [padUse, key] = [{ value: use }, keyAt(x, y)];
    const heard = read(padUse, [[x, y], ...shakes.map(([dx, dy]) => [x + 10 * dx, y + 10 * dy])]);
    expect([heard, padUse.value]).toEqual(key ? [[key], 'keys'] : [[], use]);
  });
});

test('once the keys are in use, a finger that lands on one presses each that it slides to, and never swipes', async () => {
  await check(fc.array(anywhere, { minLength: 1 }), (path) => {
    fc.pre(!!keyAt(...path[0]));
    const keys = path.flatMap((point) => keyAt(...point) ?? []);
    expect(read({ value: 'keys' }, path)).toEqual(keys.filter((key, index) => key !== keys[index - 1]));
  });
});
