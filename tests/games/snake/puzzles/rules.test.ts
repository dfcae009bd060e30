import { expect, test } from 'vitest';
import { playMoves } from '../../../../src/games/snake/puzzles/solver/move.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { rowsOf, setupOfRows } from '../../../../src/games/snake/setups/picture.ts';
import { readRunCode, writeRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { headOf, placesOf } from '../../../support/boards.ts';

/** Gives the game after some moves, or nothing if one is refused. */
const puzzle = (picture, rules) => (moves) => playMoves(setupOfRows(rowsOf(picture), rules), moves)?.game;

test('the exit is solid until the last food is eaten, and no food follows it', () => {
  const after = puzzle(`
    . . E .
    o > . *`);
  expect(after('ru')).toBeUndefined();
  expect(after('rr')).toMatchObject({ end: null, foods: [] });
  expect(after('rrul').end).toBe('won');
  expect(puzzle('o > * *')('rr').end).toBe('won');
});

test('the head may follow the tail, but never enter the neck', () => {
  const after = puzzle(`
    . . . . *
    o o o > .`);
  expect(after('l')).toBeUndefined();
  expect(headOf(after('uldr'))).toEqual([3, 1]);
});

test('a later number is solid', () => {
  const after = puzzle(`
    . . 1
    o > 2`);
  expect(after('r')).toBeUndefined();
  expect(after('urd').end).toBe('won');
});

test('an arrow’s step, and a bridge’s, belong to the move that reached them', () => {
  expect(headOf(puzzle('. . . *\no > ↑ .')('r'))).toEqual([2, 0]);
  expect(headOf(puzzle('o > = . *')('r'))).toEqual([3, 0]);
  expect(puzzle('o > = # *')('r')).toBeUndefined();
});

test('either twin may take the exit', () => {
  const after = puzzle(
    `
    o > . . .
    . . . . .
    . . E . .`,
    ['mirror'],
  );
  expect(after('r').end).toBe('won');
});

const GAP = `
  . . . . . . *
  o o > . . . .
  # # # . . . #
  . . . . * . #
  . . . . . . #`;

test('a snake falls as one piece, and rests on a food', () => {
  const game = puzzle(GAP, ['gravity'])('rrr');
  expect([headOf(game), lengthOf(game.snakes[0])]).toEqual([[5, 2], 3]);
});

test('thorns, and the foot of the board, are fatal', () => {
  expect(puzzle(GAP.replace('* . #', '. . #'), ['gravity'])('rrr')).toBeUndefined();
  expect(
    puzzle(GAP.replace('. * . #', 'x . . #').replace(/\. \. #$/, '# # #'), ['gravity'])('rrr'),
  ).toBeUndefined();
});

test('a crate falls, and becomes a food on its goal', () => {
  const after = puzzle(
    `
    o > c .
    # # # .
    # # # g
    # # # #`,
    ['gravity'],
  );
  expect(placesOf(after('r'), 'food')).toEqual([[3, 2]]);
});

test('a solution is a record like any run’s, falls and all', async () => {
  const { game, record } = playMoves(setupOfRows(rowsOf(GAP), ['gravity']), 'rrr');
  const shared = await readRunCode(
    await writeRunCode({ record, stats: { assisted: false, rewound: false } }),
  );
  expect(replay(shared.record, startGame(shared.record.setup))).toEqual(game);
});
