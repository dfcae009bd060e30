import { expect, test } from 'vitest';
import { plan } from '../../../../src/games/snake/rules/plan.ts';
import { standardStart } from '../../../../src/games/snake/rules/setup.ts';
import { lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { classic, gameFrom, headOf, play } from '../../../support/boards.ts';

test('a snake of four circles a 2×2 square, since the head may enter the cell that the tail is leaving', () => {
  const game = gameFrom(`
    . > v .
    . H < .`);
  expect(play(game, 'up right down left up right down left').end).toBeNull();
});

test('a snake of five dies in a 2×2 square', () => {
  const game = gameFrom(`
    > > v .
    . H < .`);
  expect(play(game, 'up').end).toBe('self');
});

test('eating scores, and the tail stays put', () => {
  const game = play(gameFrom('> > H * . . .', { points: 10 }), '-');
  expect(game.snakes[0].score).toBe(10);
  expect(lengthOf(game.snakes[0])).toBe(4);
  expect(game.bodies[0]).toBe(1);
});

test.each(['> > H', '> > H #'])(
  '%s is a crash into a wall, which leaves the snake where it was',
  (picture) => {
    const game = play(gameFrom(picture), '-');
    expect([game.end, headOf(game)]).toEqual(['wall', [2, 0]]);
  },
);

test('a turn into the neck is ignored, but a lone head may reverse', () => {
  expect(headOf(play(gameFrom('> H . .'), 'left'))).toEqual([2, 0]);
  expect(headOf(play(gameFrom('. H . .'), 'left'))).toEqual([0, 0]);
});

test('planning changes nothing', () => {
  const game = gameFrom('> > H * .');
  const before = structuredClone(game);
  plan(game, [0]);
  expect(game).toEqual(before);
});

test('filling the board wins, with no food ever under the snake', () => {
  const size = { width: 6, height: 6 };
  const game = startGame(classic({ ...size, starts: [standardStart(size, 3)], foods: 3 }));
  while (!game.end) {
    const [x, y] = headOf(game);
    const alongRow = y % 2 === 1 ? (x < 5 ? 'right' : 'up') : x > 1 || y === 0 ? 'left' : 'up';
    play(game, x === 0 ? (y < 5 ? 'down' : 'right') : alongRow);
    expect(game.foods.filter(({ cell }) => game.bodies[cell] > 0)).toEqual([]);
  }
  expect([game.end, lengthOf(game.snakes[0])]).toEqual(['won', 36]);
});

test('each food multiplies the step time by the pace, down to 50 ms', () => {
  const game = gameFrom('> H * + . . . . . . . .', { stepMs: 60, pace: 0.9 });
  expect(play(game, '-').stepMs).toBe(54);
  expect(play(game, '-').stepMs).toBe(50);
});

test.each(['> H . H <', '> H H <', 'H H'])('heads that meet both die: %s', (picture) => {
  const game = play(gameFrom(picture), 'right/left');
  expect([game.end, ...game.snakes.map(({ alive }) => alive)]).toEqual(['rival', false, false]);
});

test.each(['> H > H .', '. H < H <'])(
  'a snake may follow a rival’s tail, whichever seat leads: %s',
  (picture) => {
    expect(play(gameFrom(picture), '-/-').end).toBeNull();
  },
);

test('a rival that eats keeps its tail in the way', () => {
  const game = play(gameFrom('> H > H * .'), '-/-');
  expect(game.snakes.map(({ alive }) => alive)).toEqual([false, true]);
});
