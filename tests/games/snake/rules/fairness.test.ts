import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsOf } from '../../../../src/games/snake/rules/board.ts';
import {
  ITEM_TRAITS,
  MODIFIER_NAMES,
  clashIn,
  inLatestEdition,
} from '../../../../src/games/snake/rules/modifiers.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { cellsOf, headCell, lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { MAZE_NAMES, mazeWalls } from '../../../../src/games/snake/setups/mazes.ts';
import { placeOf, placesOf } from '../../../support/boards.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

const PAIRS = MODIFIER_NAMES.flatMap((a, index) => MODIFIER_NAMES.slice(index + 1).map((b) => [a, b])).filter(
  (pair) => !clashIn(pair),
);

const SOLIDS = ['wall', 'statue', 'chest', 'crate', 'mine', 'laterFood', 'hedge'];
const MEALS = ['food', 'chest', 'goal'];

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

function isNearHead({ setup, snakes }, cell) {
  const gap = (a, b, side) =>
    Math.min(Math.abs(a - b), setup.mods.includes('wrap') ? side - Math.abs(a - b) : side);
  const [x, y] = placeOf({ setup }, cell);
  return snakes
    .map((snake) => placeOf({ setup }, headCell(snake)))
    .some(([column, row]) => gap(x, column, setup.width) + gap(y, row, setup.height) <= 3);
}

const isGuardedMove = (item, before) => before.guards?.length > 0 && item.cell !== before.cell;

function crossingFaults(game) {
  const { width, height } = game.setup;
  return Object.entries({ bridge: 1, lane: 2 }).flatMap(([kind, side]) => {
    const faults = game.kinds[kind]?.size > 6 ? ['there are more than six crossings'] : [];
    for (const [left, top] of placesOf(game, kind)) {
      if (left < 1 || top < 1 || left + side >= width || top + side >= height)
        faults.push('a crossing is at an edge');
      const kinds = [];
      for (let y = top - 1; y <= top + side; y++)
        for (let x = left - 1; x <= left + side; x++) kinds.push(game.items.get(y * width + x)?.kind);
      if (kinds.some((each) => SOLIDS.includes(each))) faults.push('a crossing is beside a solid');
      if (kinds.filter((each) => ['bridge', 'lane', 'laneCell'].includes(each)).length !== side * side)
        faults.push('a crossing is broken, or beside another');
    }
    return faults;
  });
}

function faultsOf(game) {
  const faults = [];
  const has = (name) => game.setup.mods.includes(name);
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
  if (has('peaceful') && game.snakes.some(({ alive }) => !alive)) faults.push('a peaceful snake crashed');
  if (!game.end && game.freeCells > 0 && !has('crates') && !items.some((item) => MEALS.includes(item.kind)))
    faults.push('there is room for a food, and none is served');
  if (
    !game.end &&
    has('mirror') &&
    headCell(game.snakes[0]) + headCell(game.snakes[1]) !== game.bodies.length - 1 &&
    (game.setup.edition || !has('peaceful'))
  )
    faults.push('the twins are out of step');
  if (has('veil') && game.snakes.some((snake) => snake.layers.length !== lengthOf(snake)))
    faults.push('a segment has no layer');
  if (itemsOf(game, 'hedge').some(({ seat, segment }) => segment < game.snakes[seat].tail))
    faults.push('a hedge has outlasted the tail');
  if (game.events.length === 0) return faults;

  const isNewHarm = ({ type, item, before }) =>
    (type === 'appeared' && !ITEM_TRAITS[item.kind].mayAppearNear) ||
    (type === 'changed' && (item.kind === 'chest' || (item.guards?.length > 0 && !before.guards))) ||
    // The first edition lets guarded food fly anywhere.
    (type === 'changed' && isGuardedMove(item, before) && (game.setup.edition || !has('flying')));
  if (game.events.some((event) => isNewHarm(event) && isNearHead(game, event.item.cell)))
    faults.push('harm appeared near a head');

  if (game.kinds.wall?.size > 0 && game.events.some(({ type }) => type === 'appeared')) {
    const pastWalls = stepsFromHeads(game, (item) => item?.kind === 'wall');
    if (items.some(({ kind, cell }) => kind !== 'wall' && !pastWalls.has(cell)))
      faults.push('walls cut an item off');
  }

  const foods = ['food', 'chest', 'goal'].flatMap((kind) => itemsOf(game, kind));
  const reaches = (...closed) => {
    const steps = stepsFromHeads(game, (item) => closed.includes(item?.kind) && !foods.includes(item));
    return foods.some(({ cell }) => steps.has(cell));
  };
  if (!game.end && game.kinds.statue?.size > 0 && !reaches('wall', 'statue'))
    faults.push('stone seals off every food');
  if (!game.end && game.kinds.laterFood?.size > 0 && !reaches('wall', 'laterFood'))
    faults.push('later foods seal off the next');
  faults.push(...crossingFaults(game));

  for (const { cell, guards } of game.foods.filter((food) => food.guards?.length > 0)) {
    const isOpen = sidesOf(game, cell).map(
      (side) => side !== undefined && !SOLIDS.includes(game.items.get(side)?.kind),
    );
    if (isOpen.filter(Boolean).length < 2 || !isOpen.some((open, side) => open && !guards.includes(side)))
      faults.push('a shield leaves no way through');
  }
  return faults;
}

function playsFairly(bare, maze) {
  const walled = { ...bare, walls: maze ? mazeWalls(maze, bare, bare.starts[0].head) : [] };
  const setup = bare.seed % 3 === 0 ? walled : inLatestEdition(walled);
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

test('few of the pairs clash', () => {
  expect([MODIFIER_NAMES.length, PAIRS.length]).toEqual([26, (26 * 25) / 2 - 7]);
});

test.each(PAIRS)('%s with %s is fair, and replays exactly', async (...pair) => {
  const property = fc.property(anySetup(fc.constant(pair)), anyMaze, playsFairly);
  await expect(fc.assert(property, { numRuns: 12 })).resolves.toBeUndefined();
});

test('any larger mix is fair, and replays exactly', async () => {
  const property = fc.property(anySetup(), anyMaze, playsFairly);
  await expect(fc.assert(property, { numRuns: 1000 })).resolves.toBeUndefined();
});
