import { expect, test } from 'vitest';
import { cellsOf, lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { classic, gameFrom, headOf, headingOf, play } from '../../../support/boards.ts';

test('wrap joins opposite edges', () => {
  const game = gameFrom(
    `. . > H
     . . . .
     . . . .`,
    { mods: ['wrap'] },
  );
  expect(headOf(play(game, '-'))).toEqual([0, 0]);
  expect(headOf(play(game, 'up'))).toEqual([0, 2]);
});

test('portal serves foods in pairs', () => {
  expect(startGame(classic({ mods: ['portal'], foods: 3 })).foods).toHaveLength(6);
});

test('portal brings the head out at the twin, on the same heading, and the body follows', () => {
  const game = gameFrom(
    `> H * . . . . .
     . . . . . . . .
     . . . . * . . .`,
    { mods: ['portal'] },
  );
  play(game, '-');
  expect([cellsOf(game.snakes[0]), headingOf(game), game.eaten]).toEqual([[20, 1, 0], 'right', 1]);
});

test('flip swaps head and tail, and heads away from the new neck', () => {
  const game = gameFrom(
    `. . . . .
     v . . . .
     > > H * .`,
    { mods: ['flip'] },
  );
  play(game, '-');
  expect([headOf(game), headingOf(game)]).toEqual([[0, 1], 'up']);
});

test('peaceful crosses the body and waits at the edge', () => {
  const game = gameFrom(
    `> > v
     . H <`,
    { mods: ['peaceful'] },
  );
  play(game, 'up - -');
  expect([game.end, headOf(game), lengthOf(game.snakes[0])]).toEqual([null, [1, 0], 5]);
});

test('peaceful is won when the snake is as long as the board has free cells', () => {
  expect(play(gameFrom('> > H * #', { mods: ['peaceful'] }), '-').end).toBe('won');
});
