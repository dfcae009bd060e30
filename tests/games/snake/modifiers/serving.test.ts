/** The modifiers that change how many foods come, and where they go. */
import { describe, expect, test } from 'vitest';
import { itemsOf } from '../../../../src/games/snake/rules/board.ts';
import { eat } from '../../../../src/games/snake/rules/food.ts';
import { LEFT, distance } from '../../../../src/games/snake/rules/grid.ts';
import { clashIn } from '../../../../src/games/snake/rules/modifiers.ts';
import { headCell, lengthOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { commit } from '../../../../src/games/snake/rules/step.ts';
import { pageState } from '../../../../src/games/snake/run/page-state.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { gameFrom, placesOf, play, put } from '../../../support/boards.ts';

const start = (query, seed = 1) => startGame(setupOf(readChoice(query), seed));
const numbersOf = (game) =>
  pageState(game, 'playing')
    .items.map(({ number }) => number)
    .toSorted((a, b) => a - b);

/** Has the oldest food eaten where it lies, and the rest of a step run. */
function feed(game) {
  eat(game, game.snakes[0], game.foods[0]);
  commit(game, []);
  return game;
}

test.each([
  ['dice', 'burst'],
  ['dice', 'tally'],
  ['burst', 'tally'],
])('%s clashes with %s', (...pair) => {
  expect(clashIn(pair).toSorted()).toEqual(pair.toSorted());
});

describe('magnet', () => {
  const MAGNET = { mods: ['magnet'] };

  test('food drifts a cell at every second step, along the longer axis', () => {
    const game = gameFrom('H . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . * .', MAGNET);
    expect(placesOf(play(game, '-'), 'food')).toEqual([[3, 4]]);
    expect(placesOf(play(game, '-'), 'food')).toEqual([[3, 3]]);
  });

  test.each([
    ['sideways on a tie', 'H . . . .\n. . . . .\n. . . . *', [3, 2]],
    ['not into a wall', 'H . . . . .\n. . . . # *', [5, 1]],
    ['not into the head', '> H . . *', [4, 0]],
  ])('it drifts %s', (_, picture, place) => {
    expect(placesOf(play(gameFrom(picture, MAGNET), '- -'), 'food')).toEqual([place]);
  });

  test('guarded food stops short of the three steps around a head', () => {
    const after = (x) =>
      placesOf(
        play(
          put(
            gameFrom('. . . . . . . . .\nH . . . . . . . .\n. . . . . . . . .', {
              mods: ['magnet', 'shield'],
            }),
            [x, 1],
            {
              kind: 'food',
              serving: 0,
              guards: [LEFT],
            },
          ),
          '- -',
        ),
        'food',
      );
    expect([after(7), after(6)]).toEqual([[[6, 1]], [[6, 1]]]);
  });

  test('in a duel it goes to the nearer head', () => {
    const game = gameFrom(
      'H . . . . . . . . .\n. . . . . . . . . .\n. . . . . * . . . .\n. . . . . . H . . .',
      MAGNET,
    );
    expect(placesOf(play(game, '-/- -/-'), 'food')).toEqual([[6, 2]]);
  });
});

describe('dice', () => {
  test('a die scores and grows as any food, and lays as many as it shows', () => {
    const game = gameFrom('> H . . .\n. . . . .', { mods: ['dice'] });
    play(put(game, [2, 0], { kind: 'food', serving: 0, pips: 4 }), '-');
    expect([game.snakes[0].score, lengthOf(game.snakes[0])]).toEqual([1, 3]);
    expect(game.foods.map(({ pips }) => pips)).toEqual([undefined, undefined, undefined, undefined]);
  });

  test('the next die comes only when they are gone, and every face comes up', () => {
    const game = start('mods=dice&foods=5');
    const faces = new Set();
    for (let dice = 0; dice < 40; dice++) {
      expect(game.foods).toHaveLength(1);
      const { pips } = game.foods[0];
      faces.add(pips);
      for (let left = pips; left > 0; left--) expect(feed(game).foods).toHaveLength(left);
      feed(game);
    }
    expect(faces).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test('foods that are still in their chests hold the next die back', () => {
    const game = gameFrom('> H * . . . . .', { mods: ['dice', 'keys'] });
    expect(play(put(game, [7, 0], { kind: 'chest', serving: 1 }), '-').items.size).toBe(1);
  });
});

describe('burst', () => {
  test('the first food bursts into 24, and each of those is replaced', () => {
    const game = start('mods=burst&foods=3');
    expect([game.foods.length, feed(game).foods.length, feed(game).foods.length]).toEqual([1, 24, 24]);
  });

  test('or into as many as fit', () => {
    expect(play(gameFrom('> H * .\n. . . .', { mods: ['burst'] }), '-').foods).toHaveLength(5);
  });
});

describe('tally', () => {
  const TALLY = { mods: ['tally'] };
  const later = (number) => ({ kind: 'laterFood', serving: number, number });

  test('five come at a time, and only the next can be eaten', () => {
    const game = start('mods=tally&foods=4');
    expect(numbersOf(game)).toEqual([1, 2, 3, 4, 5]);
    const { foods, walls } = pageState(game, 'playing');
    expect([foods.length, walls.length]).toEqual([1, 4]);
    for (const next of [2, 3, 4, 5, 1]) expect(feed(game).foods.map(({ number }) => number)).toEqual([next]);
    expect(numbersOf(game)).toEqual([1, 2, 3, 4, 5]);
  });

  test('one whose turn has not come is solid', () => {
    const game = put(gameFrom('> H . . .', TALLY), [4, 0], { kind: 'food', serving: 0, number: 1 });
    expect(play(put(game, [2, 0], later(2)), '-').end).toBe('wall');
  });

  test('fewer come when space is short, and none that is solid comes near the head', () => {
    const game = start('mods=tally&size=7x5&length=1');
    const solid = itemsOf(game, 'laterFood');
    expect(solid.length).toBeGreaterThan(0);
    expect(solid.length).toBeLessThan(4);
    for (const { cell } of solid)
      expect(distance(game.setup, cell, headCell(game.snakes[0]))).toBeGreaterThan(3);
  });

  test('later foods that would seal off the next one go', () => {
    const game = gameFrom('> H . . . . .', TALLY);
    put(game, [2, 0], { kind: 'food', serving: 0, number: 1 });
    play(put(put(game, [6, 0], later(2)), [4, 0], later(3)), '-');
    expect([placesOf(game, 'food'), placesOf(game, 'laterFood')]).toEqual([[[6, 0]], []]);
  });

  test('later foods do not drift or fly', () => {
    const game = start('mods=tally,flying,magnet');
    const before = placesOf(game, 'laterFood');
    expect(placesOf(play(game, '- -'), 'laterFood')).toEqual(before);
  });
});
