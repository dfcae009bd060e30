import { expect, test } from 'vitest';
import { causeOf } from '../../../../src/games/snake/play/cards/outcome.ts';
import { crashOf } from '../../../../src/games/snake/rules/crash.ts';
import { LEFT } from '../../../../src/games/snake/rules/grid.ts';
import { inRunningOrder } from '../../../../src/games/snake/rules/modifiers.ts';
import { plan } from '../../../../src/games/snake/rules/plan.ts';
import { randomStream } from '../../../../src/games/snake/rules/random.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { classic, gameFrom, placeOf, play, put } from '../../../support/boards.ts';

const FIELD = `
  . . . . . . . .
  > H . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .`;

test.each([
  ['a wall', [], [2, 1], { kind: 'wall' }, 'You ran into a wall.'],
  ['a mine', ['mines'], [2, 1], { kind: 'mine' }, 'You ran into a mine.'],
  ['a blast', ['mines'], [3, 2], { kind: 'mine', blastStep: 1 }, 'You ran into a mine’s blast.'],
  [
    'a guard',
    ['mines', 'shield'],
    [2, 1],
    { kind: 'food', serving: 0, guards: [LEFT] },
    'You ran into the food’s guard.',
  ],
  ['a twin’s crash', ['mirror'], [5, 4], { kind: 'wall' }, 'Your twin ran into a wall.'],
  ['a twin’s mine', ['mirror', 'mines'], [5, 4], { kind: 'mine' }, 'Your twin ran into a mine.'],
])('%s is named, and found on the board', (_, mods, place, item, line) => {
  const game = play(put(gameFrom(FIELD, { mods }), place, item), '-');
  expect(causeOf(game)).toBe(line);
  expect(placeOf(game, crashOf(game).cell)).toEqual(place);
});

test.each([
  ['thorns ahead', [2, 1], 'right', 'You touched the thorns.', [2, 1]],
  ['a fall onto thorns', [2, 3], 'right right - -', 'You touched the thorns.', [2, 3]],
  ['a fall off the board', [4, 0], 'right right - - -', 'You fell off the board.', [3, 3]],
])('with gravity, %s is named and found', (_, thorns, moves, line, place) => {
  const ledge = `
    . . . . .
    > H . . .
    # # . . .
    . . . . .`;
  const game = play(put(gameFrom(ledge, { mods: ['gravity'] }), thorns, { kind: 'thorns' }), moves);
  expect(causeOf(game)).toBe(line);
  expect(placeOf(game, crashOf(game).cell)).toEqual(place);
});

test('twins that meet share the blame', () => {
  const game = play(gameFrom(FIELD.replace('> H .', '> > H'), { mods: ['mirror'] }), '- down right down');
  expect(causeOf(game)).toBe('You and your twin ran into each other.');
});

test('in random play, a modifier owns up to every hazard', () => {
  const causes = new Set();
  for (let seed = 0; seed < 600; seed++) {
    const other = ['portal', 'flying', 'mirror', 'wrap', 'flip', 'poison'][seed % 6];
    const game = startGame(
      classic({
        width: 8,
        height: 8,
        seed,
        foods: 4,
        mods: inRunningOrder(['mines', 'shield', other]),
        starts: [{ head: 18, heading: 1, length: 2 }],
      }),
    );
    const draw = randomStream(seed, 'test', 0);
    // It avoids all but hazards, for as long as it can.
    const isWanted = (turn) =>
      plan(game, [turn]).every(({ outcome }) => ['pass', 'wait', 'hazard'].includes(outcome));
    while (!game.end) step(game, [[draw(4), 0, 1, 2, 3].find(isWanted)]);
    if (game.end === 'hazard') causes.add(crashOf(game).cause);
  }
  expect(causes).toEqual(new Set(['blast', 'guard', 'mine']));
});
