import { expect, test } from 'vitest';
import '../../../support/app.ts';
import { describeSetup } from '../../../../src/games/snake/play/describe.ts';
import { listingOf } from '../../../../src/games/snake/play/listing.tsx';
import { newStats } from '../../../../src/games/snake/run/stats.ts';
import { readChoice, setupOf } from '../../../../src/games/snake/setups/choice.ts';
import { MAZE_NAMES } from '../../../../src/games/snake/setups/mazes.ts';
import { STEP_TIMES_MS } from '../../../../src/games/snake/setups/presets.ts';

const setupAt = (query) => setupOf(readChoice(query), 1);
const listed = (link) =>
  listingOf({
    score: 3,
    steps: 9,
    setup: setupAt(''),
    facts: newStats(),
    at: Date.UTC(2027, 2, 9, 12),
    link,
  });

test.each([
  ['maze=temple', 'Classic · Temple maze'],
  ['mods=mirror&maze=bamboo', 'Classic · Bamboo maze · Mirror'],
  ['size=10x12&step=90&foods=3', '10×12 · Fast · 3 foods'],
  ['size=10x12&step=95', '10×12 · 95 ms'],
])('%s is called %s', (query, name) => expect(describeSetup(setupAt(query))).toBe(name));

test('no two mazes or speeds have one name', () => {
  const queries = [...MAZE_NAMES.map((maze) => `maze=${maze}`), ...STEP_TIMES_MS.map((ms) => `step=${ms}`)];
  expect(new Set(queries.map((query) => describeSetup(setupAt(query)))).size).toBe(queries.length);
});

test('a daily is dated by its board, whenever it was played', async () => {
  expect((await listed('#/daily/2027-01-04')).details).toEqual(['4 Jan', 'Daily']);
});

test('a level whose link cannot be read is still listed', async () => {
  expect(await listed('#/level/9zzzz')).toMatchObject({
    title: 'Classic',
    details: [expect.any(String), 'Level'],
  });
});
