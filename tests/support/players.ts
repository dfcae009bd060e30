import * as fc from 'fast-check';
import { itemsOf } from '../../src/games/snake/rules/board.ts';
import { DIRECTIONS, distance } from '../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, clashIn, hasTrait } from '../../src/games/snake/rules/modifiers.ts';
import { plan } from '../../src/games/snake/rules/plan.ts';
import { randomStream } from '../../src/games/snake/rules/random.ts';
import { emptyRecord, recordStep } from '../../src/games/snake/rules/record.ts';
import { standardStart } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { classic } from './boards.ts';

fc.configureGlobal({ ...fc.readConfigureGlobal(), numRuns: 200 });

export const withoutClashes = (mods) =>
  clashIn(mods) ? withoutClashes(mods.filter((name) => name !== clashIn(mods)[1])) : mods;

export const anyMods = fc.subarray([...MODIFIER_NAMES]).map(withoutClashes);

export const anySetup = (mods = anyMods) =>
  fc
    .record({
      width: fc.integer({ min: 5, max: 12 }),
      height: fc.integer({ min: 5, max: 12 }),
      length: fc.integer({ min: 1, max: 3 }),
      foods: fc.integer({ min: 1, max: 10 }),
      seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
      mods,
    })
    .map(({ length, ...change }) =>
      classic({
        ...change,
        starts: [standardStart(change, length, Number(hasTrait(change.mods, 'hasTwin')))],
      }),
    );

/** Mostly makes for the food by a safe move, and once in `slipEvery` steps presses anything. */
export function playByHand(setup, mostSteps, afterStep = (_game) => {}, slipEvery = 25) {
  const [game, record] = [startGame(setup), emptyRecord(setup)];
  const draw = randomStream(setup.seed, 'test player', 0);
  while (!game.end && game.steps < mostSteps) {
    const [{ cell: target } = { cell: 0 }] = [
      ...game.foods,
      ...itemsOf(game, 'key'),
      ...itemsOf(game, 'crate'),
    ];
    const cost = (direction) => {
      const [{ outcome, cell }] = plan(game, [direction]);
      return outcome === 'pass' ? distance(setup, cell, target) : Number.MAX_VALUE;
    };
    const best = DIRECTIONS.reduce((a, b) => (cost(b) < cost(a) ? b : a), game.snakes[0].heading);
    const turn = draw(slipEvery) === 0 ? draw(4) : best;
    const turns = [turn === game.snakes[0].heading ? undefined : turn];
    recordStep(record, turns);
    step(game, turns);
    afterStep(game);
  }
  return { game, record };
}
