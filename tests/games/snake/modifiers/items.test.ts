import { expect, test } from 'vitest';
import { itemsOf } from '../../../../src/games/snake/rules/board.ts';
import { LEFT, RIGHT } from '../../../../src/games/snake/rules/grid.ts';
import { lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { classic, gameFrom, headOf, placesOf, play, put } from '../../../support/boards.ts';

/** A roomy board, with this as its second row. */
const field = (row, mods) =>
  gameFrom(
    ['.', row, ...Array(7).fill('.')].map((each) => (each + ' .'.repeat(12)).slice(0, 23)).join('\n'),
    {
      mods,
    },
  );
const meals = (game, eaten) => Object.assign(game, { eaten });

test('the fifth food brings a creature for its distance plus 12 steps', () => {
  const game = play(meals(field('> H *', ['bonus']), 4), '-');
  const [[x, y]] = placesOf(game, 'bonus');
  expect(itemsOf(game, 'bonus')[0].lastStep).toBe(1 + Math.abs(x - 2) + Math.abs(y - 1) + 12);
});

test('the creature pays 5 plus its steps left, gives no growth, and leaves on time', () => {
  const game = put(put(field('> H', ['bonus']), [3, 1], { kind: 'bonus', lastStep: 9 }), [9, 5], {
    kind: 'bonus',
    lastStep: 2,
  });
  play(game, '- -');
  expect([game.snakes[0].score, lengthOf(game.snakes[0]), placesOf(game, 'bonus')]).toEqual([12, 2, []]);
});

test('every second food adds a wall', () => {
  const game = field('> H * +', ['walls']);
  expect([placesOf(play(game, '-'), 'wall').length, placesOf(play(game, '-'), 'wall').length]).toEqual([
    0, 1,
  ]);
});

test('a wall is skipped when it could only make a dead end', () => {
  expect(placesOf(play(meals(gameFrom('> H * . . . . . .', { mods: ['walls'] }), 1), '-'), 'wall')).toEqual(
    [],
  );
});

test('flying food moves diagonally every second step, and bounces', () => {
  const game = put(field('> H', ['flying']), [10, 4], { kind: 'food', serving: 0, drift: RIGHT });
  const places = Array.from({ length: 4 }, () => placesOf(play(game, '-'), 'food')[0]);
  expect(places).toEqual([
    [10, 4],
    [11, 5],
    [11, 5],
    [10, 6],
  ]);
});

test('stone is solid once the body has left it', () => {
  expect(play(field('> H *', ['statue']), '- - down left up').end).toBe('wall');
});

test('stone crumbles at the next food but one', () => {
  const game = put(field('> H * . . . +', ['statue']), [10, 1], { kind: 'food', serving: 9 });
  expect(placesOf(play(game, '- - - - -'), 'statue')).toContainEqual([0, 1]);
  expect(placesOf(play(game, '- - - -'), 'statue')).not.toContainEqual([0, 1]);
});

test('stone that seals off every food crumbles at once', () => {
  const game = play(gameFrom('. > H * # #', { mods: ['statue'] }), '-');
  expect([placesOf(game, 'food'), placesOf(game, 'statue')]).toEqual([[[0, 0]], []]);
});

test.each([
  ['-', 'hazard'],
  ['up right down', null],
])('going “%s” to a food guarded on the left ends in %s', (moves, end) => {
  const game = play(
    put(field('> H', ['shield']), [2, 1], { kind: 'food', serving: 0, guards: [LEFT] }),
    moves,
  );
  expect([game.end, game.eaten]).toEqual([end, Number(!end)]);
});

test('a shielded food has one or two guards', () => {
  const counts = Array.from(
    { length: 40 },
    (_, seed) => startGame(classic({ seed, mods: ['shield'] })).foods[0].guards.length,
  );
  expect(new Set(counts)).toEqual(new Set([1, 2]));
});

test('poison takes the steering for 8 steps, in which the snake never crashes by choice', () => {
  const game = play(put(field('> H', ['poison']), [2, 1], { kind: 'poison', serving: 0 }), '-');
  const unsteered = play(structuredClone(game), '- - - - - - - -');
  play(game, 'up up up up up up up up');
  expect([game.end, headOf(game), lengthOf(game.snakes[0])]).toEqual([null, headOf(unsteered), 2]);
  const turn = game.snakes[0].heading % 2 === 0 ? 'right' : 'down';
  expect(headOf(play(game, turn))).not.toEqual(headOf(play(unsteered, '-')));
});

test('a poisoned twin goes with its food', () => {
  const game = play(put(field('> H *', ['poison']), [9, 7], { kind: 'poison', serving: 0 }), '-');
  expect(itemsOf(game, 'poison').map(({ serving }) => serving)).toEqual([game.foods[0].serving]);
});

test('a chest is solid until its key is collected', () => {
  const locked = () => put(field('> H', ['keys']), [4, 1], { kind: 'chest', serving: 0 });
  expect(play(put(locked(), [9, 7], { kind: 'key', serving: 0 }), '- - -').end).toBe('wall');
  expect(play(put(locked(), [2, 1], { kind: 'key', serving: 0 }), '- - -').eaten).toBe(1);
});

const withCrate = (row, crate, goal) =>
  put(put(field(row, ['crates']), goal, { kind: 'goal', serving: 0 }), crate, { kind: 'crate', serving: 0 });

test('pushing a crate onto its goal releases the food', () => {
  const game = play(withCrate('> H', [2, 1], [4, 1]), '- -');
  expect([placesOf(game, 'crate'), placesOf(game, 'food')]).toEqual([[], [[4, 1]]]);
});

test('a crate that cannot move is solid', () => {
  expect(play(withCrate('> H . #', [2, 1], [6, 5]), '-').end).toBe('wall');
});

test('a crate pushed where it can never reach its goal is placed anew', () => {
  const [[, row]] = placesOf(play(withCrate('> H', [3, 1], [6, 5]), 'down right right up'), 'crate');
  expect(row).toBeGreaterThan(0);
});

test('each food lays a mine', () => {
  expect(placesOf(play(field('> H *', ['mines']), '-'), 'mine')).toHaveLength(1);
});

test.each([
  ['- - - - -', null],
  ['- - - down down', 'hazard'],
])('a mine blasts four steps after a head is beside it: “%s” ends in %s', (moves, end) => {
  const game = play(put(field('> H', ['mines']), [3, 2], { kind: 'mine' }), moves);
  expect([game.end, placesOf(game, 'mine')]).toEqual([end, []]);
});
