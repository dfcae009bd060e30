import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { writeOrFail } from '../../../src/platform/database.ts';
import { readAddress } from '../../../src/shell/address.ts';
import { exportBackup, importBackup } from '../../../src/shell/backup/backup.ts';
import { Refusal } from '../../../src/shell/refusal.ts';
import { blankDraft, levelOf } from '../../../src/snake/content/editing/draft.ts';
import { problemsOf } from '../../../src/snake/content/editing/level-check.ts';
import { addWalls, resize } from '../../../src/snake/content/editing/level-edits.ts';
import { clipName } from '../../../src/snake/content/editing/level-name.ts';
import { readLevelCode, writeLevelCode } from '../../../src/snake/keeping/level-code.ts';
import {
  deleteLevel,
  keepLevel,
  keepTestWin,
  listLevels,
  readOpenLevel,
} from '../../../src/snake/keeping/levels.ts';
import { MODIFIER_NAMES } from '../../../src/snake/rules/modifiers/index.ts';
import fixtures from '../../fixtures/v1/levels.json';
import { complete, newDevice, rawStore } from '../../support/device.ts';
import { UNPLAYABLE } from '../../support/levels.ts';

const blank = blankDraft(1);
const throughLink = async (level) => readLevelCode(await writeLevelCode(level));
const drafts = async () => Object.fromEntries((await listLevels()).map(([id, { draft }]) => [id, draft]));

beforeEach(newDevice);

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
])('a link with %j is refused', async (change, refusal) => {
  await expect(throughLink({ ...levelOf(blank), ...change })).rejects.toThrow(refusal);
});

test('a change that never reached the database is still there', async () => {
  const kept = keepLevel('a', blank);
  await rawStore((store) => store.clear());
  expect(await readOpenLevel()).toEqual(['a', kept]);
  await deleteLevel('a');
  expect(await readOpenLevel()).toBeUndefined();
});

test('only a quicker win on the same setup becomes the best test', async () => {
  keepLevel('other', blankDraft(2));
  keepLevel('tested', blank);
  for (const steps of [80, 60, 70]) await writeOrFail((store) => keepTestWin(store, blank.setup, steps));
  expect(await drafts()).toEqual({ other: blankDraft(2), tested: { ...blank, bestSteps: 60 } });
});

test('a backup carries unplayable drafts too, and does not undo a later change', async () => {
  const broken = { name: 'Broken', setup: addWalls({ ...blank.setup, mods: ['keys', 'crates'] }, [63]) };
  keepLevel('broken', broken);
  const before = keepLevel('changed', blank);
  const file = await exportBackup();
  await newDevice();
  keepLevel('changed', blankDraft(2), before);
  await importBackup(file, async (work) => complete(work));
  expect(await drafts()).toEqual({ broken, changed: blankDraft(2) });
});
