import * as v from 'valibot';
import { expect, test } from 'vitest';
import { levelOf } from '../../../../src/games/snake/journey/chapters/design.ts';
import { against } from '../../../../src/games/snake/journey/rivals/designs.ts';
import { rivalIn } from '../../../../src/games/snake/modifiers/rival/habits/rival.ts';
import { causeOf } from '../../../../src/games/snake/play/cards/outcome.ts';
import { crashOf } from '../../../../src/games/snake/rules/crash.ts';
import { UP, turned } from '../../../../src/games/snake/rules/grid.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { Run, newRunState } from '../../../../src/games/snake/run/run.ts';
import { readChoice } from '../../../../src/games/snake/setups/choice.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import { headOf, placeOf, placesOf, play, put } from '../../../support/boards.ts';

const setupFrom = (terms, picture, change = {}) =>
  levelOf(against(terms, { id: 'rapids', setup: { stepMs: 200, foods: 0, ...change }, picture })).setup;
const gameFrom = (...design) => startGame(setupFrom(...design));
const withFood = (game, ...places) =>
  places.reduce((_, place) => put(game, place, { kind: 'food', serving: game.servings++ }), game);
const marksOf = (game) => rivalIn(game).marks.map((cell) => placeOf(game, cell));

/** The player turns left at every step, and so stays where it is. */
function circleUntil(game, isDone = () => false) {
  while (!game.end && !isDone(rivalIn(game)) && game.steps < 100)
    step(game, [turned(game.snakes[0].heading, -1)]);
  return game;
}

const POND = `
  r R . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . o > .`;

test('Puddle naps after a meal, which is not counted as the player’s', () => {
  const game = play(withFood(gameFrom({ name: 'puddle' }, POND), [3, 0]), 'up left');
  expect([rivalIn(game).mood, rivalIn(game).eaten, game.eaten, game.snakes[0].score]).toEqual([
    'asleep',
    1,
    0,
    0,
  ]);
  circleUntil(game, ({ mood }) => mood === 'roaming');
  expect([game.steps, headOf(game, 1)]).toEqual([10, [3, 0]]);
});

test('a rival that eats its fill wins, and no crash is marked', () => {
  const game = play(withFood(gameFrom({ name: 'puddle', appetite: 1 }, POND), [3, 0]), 'up left');
  expect([game.end, causeOf(game), crashOf(game)]).toEqual(['rival', 'Puddle out-ate you.', undefined]);
});

test('a harmless rival gives way to a head that turns into the same cell', () => {
  const picture = `
    . . . . . . . .
    . r R . . . . .
    . . o > . . . .
    . . . . . . . .
    . . . . . . . .`;
  const game = play(gameFrom({ name: 'puddle' }, picture), 'up');
  expect([game.end, headOf(game), headOf(game, 1)]).toEqual([null, [3, 1], [2, 1]]);
  expect(causeOf(play(game, 'left'))).toBe('You ran into Puddle.');
});

const GROVE = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  r R . . . . ^ . +
  . . . . . . o . .`;

test('Tusk shows his lane, charges down it, and breaks the stalk at its end', () => {
  const game = gameFrom({ name: 'tusk', feats: 1 }, GROVE);
  expect([rivalIn(game).mood, marksOf(game).length, marksOf(game).at(-1)]).toEqual(['aiming', 6, [7, 3]]);
  circleUntil(play(game, 'up up up'));
  expect([game.end, causeOf(game), placesOf(game, 'stalk')]).toEqual([
    'won',
    'Tusk knocked himself out.',
    [],
  ]);
});

test('Tusk runs down whatever part of the player is in his lane, and that cell is marked', () => {
  const game = circleUntil(gameFrom({ name: 'tusk', feats: 1 }, GROVE));
  expect([causeOf(game), placeOf(game, crashOf(game).cell)]).toEqual(['Tusk ran you down.', [6, 3]]);
  expect(headOf(game, 1)).toEqual([5, 3]);
});

test('a stalk is solid to the player too', () => {
  expect(causeOf(play(gameFrom({ name: 'tusk' }, GROVE), 'right -'))).toBe('You ran into a stalk.');
});

const MARKET = `
  # + # . . . . . .
  # . # . . . R r r
  . . . . . . . . .
  . . . . . . . . .
  . . o > . . . . .
  . . . . . . . . .`;

test('Magpie wants what is nearest to the player, not to her', () => {
  const game = play(withFood(gameFrom({ name: 'magpie' }, MARKET), [6, 3], [3, 2]), 'up');
  expect(marksOf(game)).toEqual([[3, 2]]);
});

test('Magpie follows a coin into a dead end, and backs out if that is not the last', () => {
  const game = circleUntil(gameFrom({ name: 'magpie', feats: 2 }, MARKET), ({ feats }) => feats);
  expect([headOf(game, 1), rivalIn(game).mood, game.end]).toEqual([[1, 0], 'dazed', null]);
  circleUntil(game, ({ mood }) => mood === 'roaming');
  expect(headOf(game, 1)).toEqual([1, 2]);
});

const CAVE = `
  r R . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . o > . . . .
  . . . . . . . . . .
  . . . . . . . . . .`;

test('Hush sleeps until the player eats, and is tired by every cell of her way there', () => {
  const game = withFood(gameFrom({ name: 'hush', feats: 8 }, CAVE), [6, 3]);
  expect(rivalIn(game).mood).toBe('asleep');
  expect(marksOf(play(game, '-')).at(-1)).toEqual([6, 3]);
  circleUntil(play(game, 'down down right right up'));
  expect([causeOf(game), headOf(game, 1)]).toEqual(['You wore Hush out.', [6, 3]]);
});

test('Hush bites a player who stays by the meal', () => {
  const game = circleUntil(play(withFood(gameFrom({ name: 'hush' }, CAVE), [6, 3]), '-'));
  expect(causeOf(game)).toBe('Hush heard you eat, and bit you.');
});

const SUMMIT = `
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . r R . .
  o o o o o o o o o > . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .`;

test('Flurry freezes near the player, and a ring counts once it is closed, and only once', () => {
  const game = play(gameFrom({ name: 'flurry', feats: 2 }, SUMMIT), '- - up - left - -');
  expect([rivalIn(game).mood, headOf(game, 1), rivalIn(game).feats]).toEqual(['frozen', [10, 2], 0]);
  expect(rivalIn(play(game, 'down')).feats).toBe(1);
  expect([rivalIn(play(game, '- right')).feats, rivalIn(game).mood]).toEqual([1, 'bolting']);
});

const PALACE = `
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . r r R . . . ^ . .
  . . . . . . . o . .
  . . . . . . . . . .`;
const afterFire = () =>
  circleUntil(play(gameFrom({ name: 'king', feats: 1 }, PALACE), 'up up up'), ({ mood }) => mood === 'dazed');

test('the Dragon King’s fire burns a player who stays in his lane', () => {
  expect(causeOf(circleUntil(gameFrom({ name: 'king' }, PALACE)))).toBe('The Dragon King’s fire caught you.');
});

test('after his fire he drops a pearl by his tail, and takes it back if it is left', () => {
  const game = afterFire();
  expect(placesOf(game, 'pearl')).toEqual([[1, 1]]);
  circleUntil(game, ({ mood }) => mood === 'roaming');
  expect([placesOf(game, 'pearl'), rivalIn(game).feats]).toEqual([[], 0]);
});

test('a turn in the moment of grace saves the player from a rival', () => {
  const picture = `
    . . . . . . .
    . o > R r . .
    . . . . . . .
    . . . . . . .
    . . . . . . .`;
  const run = new Run(newRunState(setupFrom({ name: 'hush' }, picture)), { onStep() {} });
  run.play();
  run.advance(250);
  expect([run.game.steps, run.steer(UP), headOf(run.game), run.game.end]).toEqual([0, true, [2, 0], null]);
});

test.each([
  ['a sound one', () => ({}), true],
  ['one without the modifier', () => ({ mods: [] }), false],
  ['the modifier alone', () => ({ rival: undefined }), false],
  ['a modifier that no rival knows', () => ({ mods: ['portal', 'rival'] }), false],
  ['an unknown name', (rival) => ({ rival: { ...rival, name: 'nobody' } }), false],
  ['a spot under a snake', (rival) => ({ rival: { ...rival, spots: [rival.start.head] } }), false],
  ['a board too large to search', () => ({ width: 200, height: 200 }), false],
])('a stored setup with a rival: %s', (_, change, isValid) => {
  const setup = setupFrom({ name: 'tusk' }, GROVE, { foods: 1 });
  expect(v.is(setupSchema, { ...setup, ...change(setup.rival) })).toBe(isValid);
});

test('no link asks for a rival', () => {
  expect(() => readChoice('mods=rival')).toThrow(/rival/);
});
