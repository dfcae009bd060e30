import { expect, test } from 'vitest';
import { DIRECTIONS, OUTSIDE, neighbour } from '../../../../src/games/snake/rules/grid.ts';
import { setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { MAZE_NAMES } from '../../../../src/games/snake/setups/mazes.ts';
import { PRESET_NAMES } from '../../../../src/games/snake/setups/presets.ts';

const SIDES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16, 18, 22, 26, 41];
const CHOICES = [
  ...SIDES.flatMap((width) => SIDES.map((height) => ({ preset: 'classic', size: { width, height } }))),
  { preset: 'classic', size: { width: 256, height: 256 } },
  ...PRESET_NAMES.map((preset) => ({ preset })),
];

function faultsOf(setup) {
  const walls = new Set(setup.walls);
  const cells = setup.width * setup.height;
  const sidesOf = (cell) =>
    DIRECTIONS.map((way) => neighbour(setup, cell, way)).filter(
      (side) => side !== OUTSIDE && !walls.has(side),
    );
  const { head } = setup.starts[0];
  const reached = new Set([head]);
  for (const cell of reached) for (const side of sidesOf(cell)) reached.add(side);
  const faults = {
    'is sealed': reached.size + walls.size !== cells,
    'has a dead end': [...reached].some((cell) => sidesOf(cell).length < 2),
    'is not symmetric': setup.walls.some((cell) => !walls.has(cells - 1 - cell)),
    'blocks the start': setup.walls.some(
      (cell) => Math.floor(cell / setup.width) === Math.floor(head / setup.width),
    ),
    'is empty': walls.size === 0,
  };
  return Object.keys(faults)
    .filter((fault) => faults[fault])
    .map((fault) => `${setup.width}x${setup.height} ${setup.mods} ${fault}`);
}

test.each(MAZE_NAMES)('%s can be played all over, at every size and with a twin', (maze) => {
  const setups = CHOICES.flatMap((choice) =>
    [[], ['mirror']].map((mods) => setupOf({ ...choice, maze, mods }, 1)),
  );
  expect(setups.flatMap(faultsOf)).toEqual([]);
});
