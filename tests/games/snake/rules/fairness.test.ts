import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsOf } from '../../../../src/games/snake/rules/board.ts';
import { ITEM_TRAITS, MODIFIER_NAMES, clashIn } from '../../../../src/games/snake/rules/modifiers.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { cellsOf, headCell } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { MAZE_NAMES, mazeWalls } from '../../../../src/games/snake/setups/mazes.ts';
import { placeOf } from '../../../support/boards.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

const PAIRS = MODIFIER_NAMES.flatMap((a, index) => MODIFIER_NAMES.slice(index + 1).map((b) => [a, b])).filter(
  (pair) => !clashIn(pair),
);

/** Worked out here afresh, so that the rules are not checked against themselves. */
function sidesOf(game, cell) {
  const { width, height, mods } = game.setup;
  const [x, y] = placeOf(game, cell);
  return [
    [x, y - 1],
    [x + 1, y],
    [x, y + 1],
    [x - 1, y],
  ].map(([column, row]) =>
    mods.includes('wrap') || (column >= 0 && row >= 0 && column < width && row < height)
      ? ((row + height) % height) * width + ((column + width) % width)
      : undefined,
  );
}

function stepsFromHeads(game, isClosed) {
  const steps = new Map(game.snakes.map((snake) => [headCell(snake), 0]));
  for (const [cell, count] of steps) {
    for (const side of sidesOf(game, cell))
      if (side !== undefined && !steps.has(side) && !isClosed(game.items.get(side)))
        steps.set(side, count + 1);
  }
  return steps;
}

function faultsOf(game) {
  const faults = [];
  const bodies = game.snakes.flatMap(cellsOf);
  const items = [...game.items.values()];
  if (game.freeCells !== game.bodies.length - new Set([...bodies, ...game.items.keys()]).size)
    faults.push('the count of free cells is wrong');
  if (Object.values(game.kinds).reduce((sum, set) => sum + set.size, 0) !== items.length)
    faults.push('two items share a cell');
  if (
    items.some(
      ({ kind, cell }) =>
        bodies.includes(cell) && !['statue', 'arrow', 'goal', 'lane', 'laneCell'].includes(kind),
    )
  )
    faults.push('an item is on a snake');
  if (game.setup.mods.includes('peaceful') && game.snakes.some(({ alive }) => !alive))
    faults.push('a peaceful snake crashed');
  if (game.events.length === 0) return faults;

  const crowFlies = stepsFromHeads(game, () => false);
  const isNewHarm = ({ type, item, before }) =>
    (type === 'appeared' && !ITEM_TRAITS[item.kind].mayAppearNear) ||
    (type === 'changed' && (item.kind === 'chest' || (item.guards?.length > 0 && !before.guards)));
  if (game.events.some((event) => isNewHarm(event) && crowFlies.get(event.item.cell) <= 3))
    faults.push('harm appeared near a head');

  const pastWalls = stepsFromHeads(game, (item) => item?.kind === 'wall');
  if (items.some(({ kind, cell }) => kind !== 'wall' && !pastWalls.has(cell)))
    faults.push('walls cut an item off');

  const pastStone = stepsFromHeads(game, (item) => item?.kind === 'wall' || item?.kind === 'statue');
  const foods = ['food', 'chest', 'goal'].flatMap((kind) => itemsOf(game, kind));
  if (!game.end && itemsOf(game, 'statue').length > 0 && !foods.some(({ cell }) => pastStone.has(cell)))
    faults.push('stone seals off every food');

  for (const { cell, guards } of game.foods.filter((food) => food.guards?.length > 0)) {
    const isOpen = sidesOf(game, cell).map(
      (side) =>
        side !== undefined &&
        !['wall', 'statue', 'chest', 'crate', 'mine'].includes(game.items.get(side)?.kind),
    );
    if (isOpen.filter(Boolean).length < 2 || !isOpen.some((open, side) => open && !guards.includes(side)))
      faults.push('a shield leaves no way through');
  }
  return faults;
}

function playsFairly(bare, maze) {
  const setup = { ...bare, walls: maze ? mazeWalls(maze, bare, bare.starts[0].head) : [] };
  const faults = new Set();
  const { game, record } = playByHand(
    setup,
    150,
    (now) => faultsOf(now).forEach((fault) => faults.add(fault)),
    40,
  );
  expect([...faults]).toEqual([]);
  const checkpoint = structuredClone(replay(record, startGame(setup), record.steps >> 1));
  expect(replay(record, checkpoint)).toEqual(game);
}

const anyMaze = fc.constantFrom(undefined, undefined, undefined, ...MAZE_NAMES);

test.each(PAIRS)('%s with %s is fair, and replays exactly', (...pair) => {
  expect(() =>
    fc.assert(fc.property(anySetup(fc.constant(pair)), anyMaze, playsFairly), { numRuns: 12 }),
  ).not.toThrow();
});

test('any larger mix is fair, and replays exactly', () => {
  expect(() => fc.assert(fc.property(anySetup(), anyMaze, playsFairly), { numRuns: 1000 })).not.toThrow();
});
