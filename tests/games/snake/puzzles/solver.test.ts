import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMove, playMoves } from '../../../../src/games/snake/puzzles/solver/move.ts';
import { solve, solveAfter } from '../../../../src/games/snake/puzzles/solver/solve.ts';
import { DIRECTIONS } from '../../../../src/games/snake/rules/grid.ts';
import { clashIn } from '../../../../src/games/snake/rules/modifiers.ts';
import { cellsOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { rowsOf, setupOfRows } from '../../../../src/games/snake/setups/picture.ts';
import '../../../support/boards.ts';

const setupOf = (picture, rules) => setupOfRows(rowsOf(picture), rules);

/** Shares nothing with the solver but the rules: it copies the game for each move, and compares games whole. */
function fewestMoves(setup, most) {
  const seen = new Set();
  let games = [startGame(setup)];
  for (let moves = 1; moves <= most; moves++) {
    const reached = games.flatMap((game) =>
      DIRECTIONS.flatMap((direction) => {
        const next = structuredClone(game);
        return makeMove(next, direction) === 'made' ? [next] : [];
      }),
    );
    if (reached.some(({ end }) => end === 'won')) return moves;
    games = reached.filter(({ snakes, items }) => {
      const key = JSON.stringify([
        snakes.map((snake) => [cellsOf(snake), snake.heading]),
        [...items.values()].filter(({ kind }) => kind !== 'wall').toSorted((a, b) => a.cell - b.cell),
      ]);
      return !seen.has(key) && seen.add(key);
    });
  }
  return undefined;
}

const MOST_MOVES = 11;
const GROUPS = [
  '*',
  '* *',
  '1 2',
  'k K',
  'c g',
  'p p',
  '*ul',
  '= *',
  '→ *',
  '↑ *',
  'k K1 2',
  'c c g',
  'c g2 1',
];
const FREE_CELLS = [...Array(25).keys()].filter((cell) => cell < 15 || cell > 17);

const smallPuzzles = fc
  .record({
    rules: fc.subarray(['gravity', 'flip', 'mirror', 'wrap'], { maxLength: 2 }),
    groups: fc.shuffledSubarray(GROUPS, { minLength: 1, maxLength: 2 }),
    hasExit: fc.boolean(),
    cells: fc.shuffledSubarray(FREE_CELLS, { minLength: FREE_CELLS.length }),
  })
  .map(({ rules, groups, hasExit, cells }) => {
    const isSideOn = rules.includes('gravity');
    const marks = Array.from({ length: 25 }, (_, cell) => (isSideOn && cell >= 20 ? '#' : '.'));
    marks.splice(15, 2, 'o', '>');
    const placing = [...groups.join(' ').split(' '), hasExit ? 'E' : '#', isSideOn ? 'x' : '#', '#', '#'];
    for (const [index, mark] of placing.entries()) marks[cells[index]] = mark;
    return setupOfRows(
      [0, 5, 10, 15, 20].map((from) => marks.slice(from, from + 5)),
      rules,
    );
  })
  .filter((setup) => !clashIn(setup.mods) && !startGame(setup).end);

test('the solver agrees with a plain search of copied games', async () => {
  let solved = 0;
  await fc.assert(
    fc.property(smallPuzzles, (setup) => {
      const { moves } = solve(setup, { mostMoves: MOST_MOVES });
      expect(moves?.length).toBe(fewestMoves(setup, MOST_MOVES));
      if (moves) solved++;
      expect(moves && playMoves(setup, moves).game.end).toBe(moves && 'won');
    }),
    { seed: 15, numRuns: 90 },
  );
  expect(solved).toBeGreaterThan(20);
}, 60_000);

const ALLEY = setupOf(`
  # # # # #
  # . . * #
  # . # . #
  o > . . .
  # # # # #`);

test('a hint from a lost position says how far back a solution lies', () => {
  expect(solveAfter(ALLEY, 'rr')).toMatchObject({ undos: 0, moves: 'uu' });
  expect(solveAfter(ALLEY, 'rrr')).toMatchObject({ undos: 1, moves: 'uu' });
});

test('it tells no solution apart from too many positions', () => {
  const sealed = setupOf(`
    . . . # *
    . . . . #
    o o > . .
    . . . . .
    . . . . .`);
  expect(solve(sealed).outcome).toBe('unsolvable');
  expect(solve(sealed, { mostStates: 50 }).outcome).toBe('tooLarge');
});
