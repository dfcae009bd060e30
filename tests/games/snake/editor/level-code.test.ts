import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankDraft, levelOf } from '../../../../src/games/snake/editor/draft/draft.ts';
import { problemsOf } from '../../../../src/games/snake/editor/draft/level-check.ts';
import { addWalls, resize } from '../../../../src/games/snake/editor/draft/level-edits.ts';
import { clipName } from '../../../../src/games/snake/editor/draft/level-name.ts';
import { readLevelCode, writeLevelCode } from '../../../../src/games/snake/editor/storage/level-code.ts';
import { MODIFIER_NAMES } from '../../../../src/games/snake/rules/modifiers.ts';
import { readAddress } from '../../../../src/shell/links/address.ts';
import { Refusal } from '../../../../src/shell/refusal.ts';
import fixtures from '../../../fixtures/v1/levels.json';
import { UNPLAYABLE } from '../../../support/levels.ts';

const blank = blankDraft(1);
const throughLink = async (level) => readLevelCode(await writeLevelCode(level));

test.each(fixtures)('the pinned link of $level.name still opens', async ({ link, level }) => {
  expect(await readLevelCode(readAddress(link).rest)).toEqual(level);
});

test('any playable level survives its link', async () => {
  const side = fc.oneof(fc.integer({ min: 5, max: 30 }), fc.integer({ min: 5, max: 256 }));
  const parts = fc.record({
    size: fc.record({ width: side, height: side }),
    walls: fc.array(fc.nat(), { maxLength: 40 }),
    mods: fc.subarray(MODIFIER_NAMES, { maxLength: 4 }),
    seed: fc.nat(2 ** 32 - 1),
    name: fc.string({ unit: 'grapheme', maxLength: 50 }).map((name) => clipName(name)),
  });
  await fc.assert(
    fc.asyncProperty(parts, async ({ size, walls, name, ...rules }) => {
      const cells = walls.map((at) => at % (size.width * size.height));
      const setup = addWalls(resize({ ...blank.setup, ...rules }, size), cells);
      fc.pre(problemsOf(setup).length === 0);
      const level = { name, setup, starSteps: [20, 30] };
      expect(await throughLink(level)).toEqual(level);
    }),
    { numRuns: 60 },
  );
}, 30_000);

test('arbitrary text is refused', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^1000[a-k][a-zA-Z0-9]{20}$/));
  await fc.assert(
    fc.asyncProperty(text, async (code) => {
      await expect(readLevelCode(code)).rejects.toThrow(Refusal);
    }),
  );
});

test.each(UNPLAYABLE)('the link to unplayable level %# gives the reason', async (setup, reason) => {
  await expect(throughLink({ name: 'x', setup, starSteps: [1, 2] })).rejects.toThrow(reason);
});

test.each([
  [{ name: 'a'.repeat(41) }, Refusal],
  [{ name: 'two\nlines' }, Refusal],
  [{ starSteps: [9, 3] }, Refusal],
  [{ setup: { ...blank.setup, mods: ['jetpack'] } }, /newer/],
  [{ setup: { ...blank.setup, mods: ['course'] } }, /needs placed items/],
  [{ setup: { ...blank.setup, mods: ['rival'] } }, /altered/],
  [{ setup: { ...blank.setup, mods: ['gravity'] } }, /needs placed items/],
])('a link with %j is refused', async (change, refusal) => {
  await expect(throughLink({ ...levelOf(blank), ...change })).rejects.toThrow(refusal);
});
