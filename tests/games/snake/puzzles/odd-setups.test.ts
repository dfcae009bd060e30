/** A link or a backup can hold any setup that the schema allows, and not only those that anyone would draw. */
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { isForced, makeMove, playMoves } from '../../../../src/games/snake/puzzles/solver/move.ts';
import { solve } from '../../../../src/games/snake/puzzles/solver/solve.ts';
import { REFUSED, StateSpace, WON } from '../../../../src/games/snake/puzzles/solver/state-space.ts';
import { crashOf } from '../../../../src/games/snake/rules/crash.ts';
import { DIRECTIONS } from '../../../../src/games/snake/rules/grid.ts';
import { cellsOfStart, twinOf } from '../../../../src/games/snake/rules/setup.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { placedSetup, rowsOf, setupOfRows } from '../../../../src/games/snake/setups/picture.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import '../../../support/boards.ts';

const setupOf = (picture, rules) => setupOfRows(rowsOf(picture.replaceAll('/', '\n')), rules);
const EMPTY = '. . . . .';

test.each([
  ['a ring of arrows', `> → → ↓ ./. ↑ . ↓ ./. ↑ ← ← ./${EMPTY}/* . . . .`, []],
  ['bridges all round a wrapped row', `= = > = =/= = = = =/${EMPTY}/* . . . ./${EMPTY}`, ['wrap']],
  ['three foods in one portal', `o > p . ./. . . p ./p . . . ./${EMPTY}/. . . . E`, []],
  ['a key with no chest', `o > k * ./${EMPTY}/${EMPTY}/${EMPTY}/${EMPTY}`, []],
  ['a first fall onto an arrow', `o > . . ./. ↑ * . ./# # # # #/${EMPTY}/${EMPTY}`, ['gravity']],
])('%s waits for the player, and can be solved', (_, picture, rules) => {
  const setup = setupOf(picture, rules);
  expect(isForced(startGame(setup))).toBe(false);
  expect(playMoves(setup, solve(setup).moves).game.end).toBe('won');
});

test('the schema refuses a goal, a pace, and a twin on an item', () => {
  const setup = setupOf(`o > . . ./${EMPTY}/${EMPTY}/${EMPTY}/. . . . *`);
  const changes = [{}, { goal: 1 }, { pace: 0.9 }, { mods: ['placed', 'mirror'] }];
  expect(changes.map((change) => v.is(setupSchema, { ...setup, ...change }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

const [direction, serving] = [fc.constantFrom(...DIRECTIONS), fc.nat(2)];
const meal = (kind) =>
  fc.record(
    {
      kind: fc.constant(kind),
      serving,
      number: fc.integer({ min: 1, max: 3 }),
      guards: fc.array(direction, { maxLength: 2 }),
    },
    { requiredKeys: ['kind', 'serving'] },
  );
const KINDS = [
  meal('food'),
  fc.oneof(meal('chest'), fc.record({ kind: fc.constant('key'), serving })),
  fc.oneof(meal('goal'), fc.record({ kind: fc.constant('crate'), serving })),
  fc.record({ kind: fc.constant('arrow'), direction }),
  ...['exit', 'bridge', 'thorns'].map((kind) => fc.constant({ kind })),
];
const SIZE = { width: 5, height: 5 };

const oddSetups = fc
  .record({
    items: fc
      .subarray(KINDS, { minLength: 1, maxLength: 4 })
      .chain((kinds) => fc.array(fc.oneof(...kinds), { maxLength: 20, size: 'max' })),
    cells: fc.shuffledSubarray([...Array(25).keys()], { minLength: 25 }),
    start: fc.record({ head: fc.nat(24), heading: direction, length: fc.integer({ min: 1, max: 3 }) }),
    mods: fc.subarray(['gravity', 'flip', 'mirror', 'wrap', 'portal'], { maxLength: 3 }),
    walls: fc.nat(6),
  })
  .map(({ items, cells, start, mods, walls }) => {
    const bodies = [start, twinOf(SIZE, start)].flatMap((each) => cellsOfStart(SIZE, each));
    const free = cells.filter((cell) => !bodies.includes(cell));
    const placed = free.slice(walls, walls + items.length).map((cell, at) => ({ ...items[at], cell }));
    return placedSetup({ ...SIZE, starts: [start], walls: free.slice(0, walls), mods, placed });
  })
  .filter((setup) => v.is(setupSchema, setup));

test('in any setup each move ends, and comes to the same in the solver as in a game', async () => {
  let made = 0;
  await fc.assert(
    fc.property(oddSetups, fc.array(direction, { minLength: 40, maxLength: 40 }), (setup, directions) => {
      const space = new StateSpace(setup);
      let game = startGame(setup);
      expect(isForced(game)).toBe(false);
      for (const way of directions) {
        if (game.end) break;
        const [next, position] = [structuredClone(game), space.positionOf(game)];
        const isMade = makeMove(next, way) === 'made';
        // A search comes to a position from elsewhere.
        for (const other of DIRECTIONS) space.next(0, other);
        expect(space.next(position, way)).toBe(!isMade ? REFUSED : next.end ? WON : space.positionOf(next));
        expect(!!crashOf(next)).toBe(!!next.end && !isMade);
        if (isMade) [game, made] = [next, made + 1];
      }
    }),
    { seed: 15, numRuns: 300 },
  );
  expect(made).toBeGreaterThan(1000);
}, 60_000);
