import { expect, test } from 'vitest';
import { headLightCells } from '../../../../src/games/snake/modifiers/dark/rule.ts';
import { lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { gameFrom, headOf, placesOf, play } from '../../../support/boards.ts';

test('rush multiplies the step time by 0.97 at each food', () => {
  expect(play(gameFrom('> H * . . . . . .', { mods: ['rush'], stepMs: 100 }), '-').stepMs).toBe(97);
});

test('mirror starts a row above the middle, with a wall at the centre of an odd board', () => {
  const game = startGame(setupOf(readChoice('size=9x7&mods=mirror'), 1));
  expect([headOf(game), headOf(game, 1), placesOf(game, 'wall')]).toEqual([[3, 2], [5, 4], [[4, 3]]]);
});

const TWINS = `
  . . . . . .
  > H . . . .
  . . . * . .
  . . . . . .`;

test('when the twin eats, the player scores and both grow', () => {
  const game = play(gameFrom(TWINS, { mods: ['mirror'] }), '-');
  expect([headOf(game, 1), game.snakes[0].score, game.snakes.map(lengthOf)]).toEqual([[3, 2], 1, [3, 3]]);
});

test('touching the twin ends the run', () => {
  expect(play(gameFrom(TWINS, { mods: ['mirror'] }), '- down right').end).toBe('rival');
});

test.each([
  ['> > v\n. H <', null],
  ['> > > v\n. . H <', 'self'],
])('with lace, crossing %j ends in %s', (picture, end) => {
  expect(play(gameFrom(picture, { mods: ['lace'] }), 'up').end).toBe(end);
});

test('the light shrinks in the dark, and eating refills it', () => {
  const game = gameFrom('> H . . . * . .', { mods: ['dark'] });
  const full = headLightCells(game);
  expect(headLightCells(play(game, '- - -'))).toBeLessThan(full);
  expect(headLightCells(play(game, '-'))).toBe(full);
});

test('an arrow left by a turn turns the next head its way, once', () => {
  const game = gameFrom('. . . .\n. . . .\n> H . .\n. . . .', { mods: ['arrows'] });
  play(game, '- up left down');
  expect(placesOf(game, 'arrow')).toEqual([
    [2, 2],
    [2, 1],
    [1, 1],
  ]);
  play(game, 'right down');
  expect([headOf(game), placesOf(game, 'arrow')]).toEqual([
    [2, 1],
    [
      [2, 1],
      [1, 1],
      [1, 2],
    ],
  ]);
});
