import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { itemAt, removeItem } from '../../../../src/games/snake/rules/board.ts';
import { isCrash } from '../../../../src/games/snake/rules/game.ts';
import { DIRECTIONS, LEFT, RIGHT } from '../../../../src/games/snake/rules/grid.ts';
import { inLatestEdition } from '../../../../src/games/snake/rules/modifiers.ts';
import { plan } from '../../../../src/games/snake/rules/plan.ts';
import { emptyRecord, replay } from '../../../../src/games/snake/rules/record.ts';
import { setupKey } from '../../../../src/games/snake/rules/setup.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { pageState } from '../../../../src/games/snake/run/page-state.ts';
import { newStats } from '../../../../src/games/snake/run/stats.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { readRunCode, writeRunCode } from '../../../../src/games/snake/storage/run-code.ts';
import { setupSchema } from '../../../../src/games/snake/storage/setup-schema.ts';
import released from '../../../fixtures/first-edition.json' with { type: 'json' };
import { gameFrom, play, put } from '../../../support/boards.ts';
import { anySetup, playByHand } from '../../../support/players.ts';

const setupAt = (query) => setupOf(readChoice(query), 7);

test('only a revised mix names an edition, and its best score is the same one', () => {
  const setup = setupAt('mods=flying,shield');
  expect([setup.edition, setupAt('mods=flying,wrap').edition]).toEqual([2, undefined]);
  expect(setupKey(setup)).toBe(setupKey({ ...setup, edition: undefined }));
});

test('an edition is stored and shared with its run, and a later one is called newer', async () => {
  const setup = setupAt('mods=flying,shield');
  const shared = async (edition) =>
    readRunCode(await writeRunCode({ record: emptyRecord({ ...setup, edition }), stats: newStats() }));
  expect(v.parse(setupSchema, setup)).toEqual(setup);
  expect((await shared(2)).record.setup).toEqual(setup);
  await expect(shared(3)).rejects.toThrow(/newer/);
});

test.each(released)('a first-edition run of $mods replays as it was played', async ({ code, expected }) => {
  const { record } = await readRunCode(code);
  const { step, score, end, foods, snakes } = pageState(replay(record, startGame(record.setup)), 'over');
  expect({ step, score, end, foods, head: snakes[0].cells[0] }).toEqual(expected);
});

test.each([
  [
    'its guards',
    ['flying', 'shield'],
    '. . . . .\n# # # . .\n> H . . .\n# # # . .',
    [4, 1],
    { drift: 2, guards: [LEFT] },
  ],
  [
    'a jammed crate',
    ['crates', 'flying'],
    '. . . . . .\n# # # # . .\n> H . . . .\n# # # # . .',
    [5, 1],
    { drift: RIGHT + 1 },
  ],
])('flying food does not close the only way on with %s', (_, mods, picture, place, food) => {
  const endIn = (edition) => {
    const game = put(gameFrom(picture, { mods, edition }), place, { kind: 'food', serving: 0, ...food });
    if (mods.includes('crates'))
      put(put(game, [3, 2], { kind: 'crate', serving: 1 }), [5, 2], { kind: 'goal', serving: 1 });
    game.steps = 1;
    return play(game, '- -').end;
  };
  expect([endIn(undefined) !== null, endIn(2)]).toEqual([true, null]);
});

const canGoOn = (game) =>
  DIRECTIONS.some((way) => !plan(game, [way]).some(({ outcome }) => isCrash(outcome)));

/** What came by itself in the latest step, and alone stands between the head and its next move. */
function ambushesIn(game) {
  if (game.end || canGoOn(game)) return [];
  const arrivals = game.events.filter(
    ({ type, item, before }) =>
      (type === 'appeared' && !['statue', 'arrow'].includes(item.kind)) ||
      (type === 'changed' && item.kind === 'food' && item.cell !== before.cell),
  );
  return arrivals.filter(({ item }) => {
    const without = structuredClone(game);
    if (itemAt(without, item.cell)) removeItem(without, itemAt(without, item.cell));
    return canGoOn(without);
  });
}

test('in no mix does something arrive and take away the last move', async () => {
  await fc.assert(
    fc.property(anySetup(), (setup) => {
      playByHand(inLatestEdition(setup), 150, (game) => expect(ambushesIn(game)).toEqual([]), 60);
    }),
    { numRuns: 150 },
  );
});

test('a food that is served again is not left behind stone', () => {
  const stoneIn = (edition) => {
    const game = gameFrom('> H . . .', { mods: ['statue', 'crates'], edition });
    put(game, [3, 0], { kind: 'statue', meal: 1 }).servingsOwed = 1;
    put(game, [0, 0], { kind: 'statue', meal: 1 });
    return play(game, '-').kinds.statue.size;
  };
  expect([stoneIn(undefined), stoneIn(2)]).toEqual([2, 0]);
});
