/** The modifiers that change where a body can go: veil, hedge, lanes and bridges. */
import { describe, expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { offRoad } from '../../../../src/games/snake/bots/autopilot/off-road.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { crashOf } from '../../../../src/games/snake/rules/crash.ts';
import { eat } from '../../../../src/games/snake/rules/food.ts';
import { RIGHT, UP } from '../../../../src/games/snake/rules/grid.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { pageState } from '../../../../src/games/snake/run/page-state.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { gameFrom, headOf, headingOf, placesOf, play, put } from '../../../support/boards.ts';

const shown = (game) => pageState(game, 'playing');

/** No food comes in place of one that is eaten, so none gets in the way. */
function playUnfed(game, moves) {
  game.servingsOwed = -Infinity;
  return play(game, moves);
}

describe('veil', () => {
  const VEIL = { mods: ['veil'] };
  const layersOf = (game) => shown(game).snakes[0].layers.join('');

  test('each food moves the head to the other layer, and the body stays where it was laid', () => {
    const game = gameFrom('> > H * . + . .', VEIL);
    expect(['-', '-', '-', '-'].map((move) => layersOf(playUnfed(game, move)))).toEqual([
      '1000',
      '1100',
      '01100',
      '00110',
    ]);
  });

  test.each([
    ['the other layer is crossed', '> > > > v\n. . * H <', 'left up', null],
    ['its own layer is not', '> > > > v\n. . . H <', 'left up', 'self'],
    ['a second food makes the first layer solid again', '> > > > v\n. + * H <', 'left left up', 'self'],
    ['walls have no layer', '> H * # .', '- -', 'wall'],
  ])('%s', (_, picture, moves, end) => {
    expect(playUnfed(gameFrom(picture, VEIL), moves).end).toBe(end);
  });

  test('a rival on the other layer is crossed too', () => {
    const picture = '. . . . . .\n> > > > H .\n. . . * . .\n. . . H . .\n. . . ^ . .';
    expect(playUnfed(gameFrom(picture, VEIL), '-/-').snakes[1].layers.at(-1)).toBe(1);
    const game = playUnfed(gameFrom(picture, VEIL), '-/- up/-');
    expect([game.end, headOf(game, 1)]).toEqual([null, [3, 1]]);
  });

  test('a flip keeps each cell on its layer, but for the new head', () => {
    const game = gameFrom('. + > > H * .', { mods: ['flip', 'veil'] });
    expect(['-', '-'].map((move) => layersOf(playUnfed(game, move)))).toEqual(['1000', '00011']);
  });

  test('it is won at the length that would fill a plain board, though cells are free', () => {
    const game = gameFrom('# # + #\n> > > v\n# # * H', VEIL);
    expect([playUnfed(game, 'left up').end, playUnfed(game, '-').end]).toEqual([null, 'won']);
    expect(game.freeCells).toBeGreaterThan(0);
  });

  test('a bot takes the short way through the faint part', () => {
    const game = playUnfed(gameFrom('. . . + . . .\n> > > > > > v\n. . . * H < <\n. . . . . . .', VEIL), '-');
    expect(offRoad(sightOf(game), 0).choose()).toBe(UP);
  });
});

describe('hedge', () => {
  const HEDGE = { mods: ['hedge'] };
  const OPEN = '. . . . . . .\n> > H . . . .\n. . . . . . .';

  test('it grows on the two sides of the neck that were not used, and counts among the walls', () => {
    expect(shown(play(gameFrom(OPEN, HEDGE), '-')).walls).toEqual([
      [2, 0],
      [2, 2],
    ]);
    expect(placesOf(play(gameFrom(OPEN, HEDGE), 'up'), 'hedge')).toEqual([
      [3, 1],
      [2, 2],
    ]);
  });

  test('only where they are free, and not beside a lone head', () => {
    expect(placesOf(play(gameFrom('. * .\n> H .', HEDGE), '-'), 'hedge')).toEqual([]);
    expect(placesOf(play(gameFrom('. . .\nH . .\n. . .', HEDGE), '-'), 'hedge')).toEqual([]);
  });

  test('it goes when the tail has passed it', () => {
    const game = gameFrom(OPEN, HEDGE);
    const columnsAfter = (moves) => placesOf(play(game, moves), 'hedge').map(([x]) => x);
    expect(['- -', '-'].map(columnsAfter)).toEqual([
      [2, 2, 3, 3],
      [3, 3, 4, 4],
    ]);
  });

  test('it is solid until then', () => {
    const game = play(gameFrom(OPEN, HEDGE), '- up left');
    expect([game.end, crashOf(game).cause]).toEqual(['wall', 'hedge']);
  });

  test('a flip clears them all', () => {
    const game = gameFrom('. . . . . .\n> > H . * .\n. . . . . .', { mods: ['flip', 'hedge'] });
    expect([placesOf(play(game, '-'), 'hedge').length, placesOf(play(game, '-'), 'hedge').length]).toEqual([
      2, 0,
    ]);
  });

  test('it grows across an edge that wraps', () => {
    const game = play(gameFrom('> H . .\n. . . .\n. . . .', { mods: ['wrap', 'hedge'] }), '-');
    expect(placesOf(game, 'hedge')).toEqual([
      [1, 2],
      [1, 1],
    ]);
  });
});

/** A block whose top left is at 2,1. */
function withLane(picture, line) {
  const game = gameFrom(picture, { mods: ['lanes'] });
  const places = [
    [2, 1],
    [3, 1],
    [2, 2],
    [3, 2],
  ];
  for (const [index, place] of places.entries()) {
    const [x, y] = places[3 - index];
    put(game, place, { kind: index ? 'laneCell' : 'lane', line, diagonal: y * game.setup.width + x });
  }
  return game;
}

describe('lanes', () => {
  const FROM_LEFT = '. . . . . .\n> H . . . .\n. . . . . .\n. . . . . .';

  test.each([
    ['vertical', '- -', [3, 2], 'right'],
    ['vertical', 'down right right', [3, 1], 'right'],
    ['vertical', '- down', [2, 2], 'down'],
    ['horizontal', '- -', [3, 1], 'right'],
    ['horizontal', '- down', [3, 2], 'down'],
    ['horizontal', 'down right right up', [2, 1], 'up'],
  ])('with a %s line, "%s" leads to %j, heading %s', (line, moves, place, heading) => {
    const game = play(withLane(FROM_LEFT, line), moves);
    expect([headOf(game), headingOf(game), game.end]).toEqual([place, heading, null]);
  });

  test('landing is an ordinary move, which can crash', () => {
    const game = withLane('. . . . . .\n. > H . . .\n. ^ . v < .\n. ^ < < . .', 'vertical');
    expect(play(game, '-').end).toBe('self');
  });

  test('the page lists a lane once, with its line', () => {
    expect(shown(withLane(FROM_LEFT, 'vertical')).items).toEqual([
      { kind: 'lane', cell: [2, 1], line: 'vertical' },
    ]);
  });

  test('it goes when something solid comes beside it', () => {
    const game = withLane(FROM_LEFT, 'vertical');
    game.setup.mods = ['statue', 'lanes'];
    play(put(game, [1, 0], { kind: 'food', serving: 0 }), 'up');
    expect([...placesOf(game, 'lane'), ...placesOf(game, 'laneCell')]).toEqual([]);
  });
});

describe('bridges', () => {
  const withBridge = (picture, place, mods = []) =>
    put(gameFrom(picture, { mods: ['bridges', ...mods] }), place, { kind: 'bridge' });

  test('a head lands on the cell beyond, so the snake can cross itself', () => {
    const game = withBridge('. . . . . . . .\n> > > > > H . .\n. . . . . . . .', [6, 1]);
    expect(headOf(play(game, '-'))).toEqual([7, 1]);
    expect([headOf(play(game, 'up left down')), game.end]).toEqual([[6, 2], null]);
  });

  test('landing can eat or crash', () => {
    expect(play(withBridge('> H . * .', [2, 0]), '-').eaten).toBe(1);
    expect(play(withBridge('> H . # .', [2, 0]), '-').end).toBe('wall');
  });

  test('no hedge grows beside one', () => {
    const game = play(withBridge('. . . . .\n> H . . .\n. . . . .', [2, 1], ['hedge']), '-');
    expect([placesOf(game, 'hedge'), placesOf(game, 'bridge')]).toEqual([[], [[2, 1]]]);
  });

  test('all go when food needs their cells', () => {
    const game = play(withBridge('> H * .', [3, 0]), '-');
    expect([placesOf(game, 'bridge'), placesOf(game, 'food')]).toEqual([[], [[3, 0]]]);
  });

  test('the autopilot knows of one that came after it started', () => {
    const game = gameFrom('. . . . .\n> H . * .\n. . . . .', { mods: ['bridges'] });
    const bot = autopilot(sightOf(game), 0);
    put(game, [2, 1], { kind: 'bridge' });
    expect([bot.choose(), bot.route()]).toEqual([RIGHT, [8]]);
  });
});

test.each([
  ['lanes', 'lane'],
  ['bridges', 'bridge'],
])('with %s, every second food adds one, and past six the oldest goes', (name, kind) => {
  const game = startGame(setupOf(readChoice(`size=30x30&mods=${name}`), 1));
  const afterMeals = Array.from({ length: 14 }, (_, serving) => {
    eat(game, game.snakes[0], { kind: 'food', cell: 0, serving });
    return placesOf(game, kind);
  });
  expect(afterMeals.map(({ length }) => length)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]);
  expect(afterMeals[13].slice(0, 5)).toEqual(afterMeals[12].slice(1));
});
