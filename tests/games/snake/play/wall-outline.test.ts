import { expect, test } from 'vitest';
import { wallOutline } from '../../../../src/games/snake/play/scenes/wall-outline.ts';

const outlineOf = (rows, edge = 'straight') =>
  wallOutline({ width: rows[0].length, height: rows.length }, (x, y) => rows[y]?.[x] === '#', {
    edge,
    corner: 6,
  });

test.each([
  ['neighbours join', ['##.', '.##'], 1],
  ['walls that meet at a corner stay apart', ['#.', '.#'], 2],
  ['a courtyard is cut out', ['###', '#.#', '###'], 2],
])('%s', (_, rows, loops) => {
  expect(outlineOf(rows).match(/Z/g)).toHaveLength(loops);
});

test.each(['straight', 'jagged'])('a %s wall keeps within its cell', (edge) => {
  const places = outlineOf(['...', '.#.', '...'], edge)
    .match(/[\d.]+/g)
    .map(Number);
  expect([Math.min(...places) >= 48, Math.max(...places) <= 96]).toEqual([true, true]);
});
