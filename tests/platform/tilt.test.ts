import { expect, test } from 'vitest';
import { tiltOf } from '../../src/platform/input/tilt.ts';

test.each([
  ['a resting thumb is centred', [0.1, 0.1], { x: 0, y: 0, isFar: false }],
  ['a crooked push walks straight', [0.5, 0.1], { x: 1, y: 0, isFar: false }],
  ['a far push to one side runs', [-1, 0], { x: -1, y: 0, isFar: true }],
  ['a far push in depth does not', [0.6, 0.8], { x: 0.6, y: 0.8, isFar: false }],
])('%s', (_, [x, y], tilt) => expect(tiltOf(x, y, 0.2)).toEqual(tilt));
