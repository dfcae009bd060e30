import { expect, test } from 'vitest';
import { drawFreeCell } from '../../../../src/games/snake/rules/placement.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { classic, gameFrom } from '../../../support/boards.ts';

const chiSquared = (cells, kinds) => {
  const counts = new Map();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const even = cells.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
};

test('the first food is uniform over neighbouring seeds', () => {
  const cells = Array.from({ length: 20_000 }, (_, seed) => startGame(classic({ seed })).foods[0].cell);
  // The 99.9th percentile for 284 degrees of freedom.
  expect(chiSquared(cells, 16 * 18 - 3)).toBeLessThan(364);
});

test('food is uniform on a board so full that blind tries miss', () => {
  const game = gameFrom(`. ${'# '.repeat(200)}. . ${'# '.repeat(50)}.`);
  const cells = Array.from({ length: 4000 }, (_, count) => drawFreeCell(game, 'food', count));
  expect(chiSquared(cells, 4)).toBeLessThan(16.3);
});

test('two players on one seed get the same food, wherever they are', () => {
  const elsewhere = classic({ starts: [{ head: 5, heading: 1, length: 4 }], foods: 5 });
  expect(startGame(elsewhere).foods).toEqual(startGame(classic({ foods: 5 })).foods);
});
