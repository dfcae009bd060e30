import { expect, test } from 'vitest';
import { levelOf } from '../../src/games/snake/journey/chapters/design.ts';
import { JOURNEY_LEVELS } from '../../src/games/snake/journey/levels.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { TIE_BREAKS, playNearestFood } from '../../tools/journey/nearest-food-bot.ts';
import { prove, solve } from '../../tools/journey/solver.ts';
import { winsByThumb } from '../../tools/journey/thumbs.ts';
import { SOLUTIONS } from '../support/journey.ts';

await loadModifiers(ALL_MODIFIER_NAMES);

const course = (picture, stepMs = 200) =>
  levelOf({ id: 'firstBite', picture: picture.replaceAll('/', '\n'), setup: { stepMs } }).setup;

test.each([
  ['a hairpin', 'o > . #/* . . #', 250, 'rdll', true],
  ['a hairpin', 'o > . #/* . . #', 249, 'rdll', false],
  ['a wide turn', 'o > ./# # ./* . .', 125, 'rddll', true],
  ['a wide turn', 'o > ./# # ./* . .', 124, 'rddll', false],
  ['three turns in three steps', 'o > #/# . ./# # *', 1000, 'drd', false],
  ['a hairpin that an arrow finishes', 'o > . #/* . ← #', 200, 'rdll', true],
])('a thumb and %s, at %s', (_name, picture, stepMs, moves, canSteer) => {
  expect(winsByThumb(course(picture, stepMs), moves)).toBe(canSteer);
});

test('the solver proves the shortest win for a thumb, or that there is none', () => {
  const hairpin = 'o > . #/# # . #/* . . #/. . . #';
  expect(prove(course(hairpin))).toEqual({ moves: 'rddll', isProved: true });
  expect(prove(course('o > . #/* . . #'))).toEqual({ moves: undefined, isProved: true });
});

test.each(JOURNEY_LEVELS.slice(0, 3))(
  'it finds a win of level $number as short as the stored one',
  ({ id, level }) => {
    expect(solve(level.setup, { boards: 6, visits: 1 })).toHaveLength(SOLUTIONS[id].length);
  },
);

test.each([
  ['goes round a wall', 'o > . # */. . . # ./. . . . .', 7],
  ['follows its tail', 'o o o > ./* # # # ./. . . . .', 8],
  ['fetches a key', 'K . . . ./. o > . k', 7],
  ['gets behind a crate', '. . . . ./g c . . ./o > . . .', 4],
  ['goes round a guard', 'o > . *l/. . . .', 4],
  ['leaves by the gate', 'o > * . E', 3],
])('the nearest-food bot %s', (_name, picture, steps) => {
  expect(playNearestFood(course(picture), TIE_BREAKS[0])).toMatchObject({ end: 'won', steps });
});

test('it takes the nearest food even in a dead end, which a win leaves for last', () => {
  const setup = course('. o > . * #/. # # . # #/. . . . # #/* . . . # #');
  expect(playNearestFood(setup, TIE_BREAKS[0])).toMatchObject({ end: null, eaten: 1 });
  expect(prove(setup).moves).toBeDefined();
});
