import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { autopilot } from '../../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../../src/games/snake/bots/bot.ts';
import { problemsOf } from '../../../../src/games/snake/editor/draft/level-check.ts';
import { DIRECTIONS, LEFT, opposite } from '../../../../src/games/snake/rules/grid.ts';
import { inLatestEdition, inRunningOrder } from '../../../../src/games/snake/rules/modifiers.ts';
import { randomStream } from '../../../../src/games/snake/rules/random.ts';
import { entryOf, headCell } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { step } from '../../../../src/games/snake/rules/step.ts';
import { Run, newRunState } from '../../../../src/games/snake/run/run.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { gameFrom, headOf, placesOf, play, put } from '../../../support/boards.ts';
import { anyMods, anySetup } from '../../../support/players.ts';

const PEACEFUL = { mods: ['peaceful'], edition: 2 };
const DEAD_END = '. # # .\n> > H #\n* # # .';

test('a snake that its own stone has boxed in is steered back out', () => {
  const state = newRunState(setupOf(readChoice('mods=peaceful,statue&seed=41'), 0));
  for (const move of 'drdrulddddrrurrrrrrdruuuuuuuuullllllllllldluldddruuuurruldld')
    step(state.game, ['urdl'.indexOf(move)]);
  const [snake] = state.game.snakes;
  const [run, { head }] = [new Run(state, { stepOnTurn: false, onStep() {} }), snake];
  expect(run.steer(opposite(entryOf(snake, head)))).toBe(true);
  run.advance(0);
  expect(snake.head).toBe(head + 1);
});

test('it turns back only when it has no other move', () => {
  expect(headOf(play(gameFrom(DEAD_END, PEACEFUL), 'left'))).toEqual([1, 1]);
  expect(headOf(play(gameFrom('. # . .\n> > H #\n* # # .', PEACEFUL), 'left'))).toEqual([2, 1]);
});

test('in the first edition a turn back is ignored', () => {
  expect(headOf(play(gameFrom(DEAD_END, { mods: ['peaceful'] }), 'left'))).toEqual([2, 1]);
});

test('the autopilot turns back too', () => {
  expect(autopilot(sightOf(gameFrom(DEAD_END, PEACEFUL)), 0).choose()).toBe(LEFT);
});

test('a food that is guarded on the only side within reach is served afresh', () => {
  const game = gameFrom('# # # # .\n. > H . .\n# # # # .', { mods: ['shield', 'peaceful'], edition: 2 });
  game.setup.foods = 1;
  play(put(game, [3, 1], { kind: 'food', serving: 0, guards: [LEFT] }), '-');
  expect(placesOf(game, 'food')).toHaveLength(1);
  expect(game.foods[0].serving).not.toBe(0);
});

const peacefulMods = anyMods.map((mods) =>
  inRunningOrder([...mods.filter((name) => name !== 'lace' && name !== 'mines'), 'peaceful']),
);

/** A small level, with as many of these walls as the editor would accept. */
function levelWith(bare, cells) {
  const setup = { ...bare, goal: 1, foods: 1 + (bare.foods % 3) };
  for (const cell of new Set(cells.map((each) => each % (bare.width * bare.height)))) {
    const walls = [...setup.walls, cell];
    if (problemsOf({ ...setup, walls }).length === 0) setup.walls = walls;
  }
  return inLatestEdition({ ...setup, goal: 8 });
}

test('on any peaceful level, even aimless steering always comes to another meal', async () => {
  const small = anySetup(peacefulMods).filter(({ width, height }) => width * height <= 42);
  await fc.assert(
    fc.property(small, fc.array(fc.nat(), { minLength: 6, maxLength: 20 }), (bare, cells) => {
      const game = startGame(levelWith(bare, cells));
      const draw = randomStream(bare.seed, 'aimless', 0);
      while (!game.end && game.steps - game.lastMealStep < 20_000) step(game, [DIRECTIONS[draw(4)]]);
      expect(game.end).toBe('won');
      const [head, twin] = game.snakes.map(headCell);
      expect([undefined, game.bodies.length - 1 - head]).toContain(twin);
    }),
    { numRuns: 100 },
  );
});
