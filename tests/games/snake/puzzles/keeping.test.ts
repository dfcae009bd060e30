import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { achievementsOf } from '../../../../src/games/snake/puzzles/achievements.ts';
import { packPuzzle, sealKeyOf } from '../../../../src/games/snake/puzzles/packs/pack-puzzle.ts';
import { PACKED_PUZZLES } from '../../../../src/games/snake/puzzles/packs/packs.ts';
import { playMoves } from '../../../../src/games/snake/puzzles/solver/move.ts';
import { movesOf, saveSeal, seals } from '../../../../src/games/snake/puzzles/storage/seals.ts';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { newStats } from '../../../../src/games/snake/run/stats.ts';
import { rowsOf, setupOfRows } from '../../../../src/games/snake/setups/picture.ts';
import { storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { writeOrFail } from '../../../../src/platform/database.ts';
import { exportBackup } from '../../../../src/shell/backup/backup.ts';
import { readBackup, writeBackup } from '../../../../src/shell/backup/file.ts';
import { everythingStored, importFile, newDevice } from '../../../support/device.ts';

const DATE = '2027-03-01';
const [SHORTEST, LONGER, LONGEST] = ['rr', 'urrd', 'uurrdd'];
const setup = setupOfRows(rowsOf('. . . . .\n. . . . .\no o > . *\n. . . . .\n. . . . .'));
const released = readFileSync(new URL('../../../fixtures/v2/puzzles-backup.txt', import.meta.url), 'utf8');
await loadModifiers(setup.mods);

const sealOf = (moves, change, stats) => ({
  run: storedRunOf({ ...playMoves(setup, moves), stats: { ...newStats(), ...stats } }, `#/puzzle/${DATE}`),
  par: 2,
  isGold: false,
  onTheDay: false,
  ...change,
});
const keep = (seal) => writeOrFail((store) => saveSeal(store, DATE, seal));

beforeEach(newDevice);

test('seals, hints and an unfinished puzzle go from device to device unchanged', async () => {
  await importFile(released);
  const passedOn = await exportBackup();
  await newDevice();
  await importFile(passedOn);
  await importFile(passedOn);
  expect((await readBackup(await exportBackup())).tables).toMatchObject((await readBackup(released)).tables);
});

test.each([
  ['fewer moves', sealOf(LONGER), sealOf(LONGEST, { onTheDay: true })],
  ['gold', sealOf(SHORTEST, { isGold: true }), sealOf(SHORTEST, { onTheDay: true })],
])(
  'a merge keeps the seal with %s, and the day of either, whichever is imported',
  async (_, better, worse) => {
    for (const [theirs, mine] of [
      [better, worse],
      [worse, better],
    ]) {
      await newDevice();
      await keep(theirs);
      const file = await exportBackup();
      await newDevice();
      await keep(mine);
      await importFile(file);
      const kept = await writeOrFail((store) => store.get(seals, DATE));
      expect([movesOf(kept), kept.isGold, kept.onTheDay]).toEqual([movesOf(better), better.isGold, true]);
    }
  },
);

test.each([
  ['a seal that is gold over par', ({ puzzleSeal }) => (puzzleSeal[DATE] = sealOf(LONGER, { isGold: true }))],
  ['a seal whose moves do not win', ({ puzzleSeal }) => (puzzleSeal[DATE] = sealOf('r'))],
  ['a seal from practice', ({ puzzleSeal }) => (puzzleSeal[DATE] = sealOf(SHORTEST, {}, { assisted: true }))],
  ['an unfinished puzzle with a false count', ({ game }) => Object.values(game)[0].state.moves++],
])('a backup with %s is refused, and changes nothing', async (_, forge) => {
  const contents = await readBackup(released);
  forge(contents.tables);
  const before = await everythingStored();
  await expect(importFile(await writeBackup(contents))).rejects.toThrow('has been altered');
  expect(await everythingStored()).toEqual(before);
});

const firstSeals = (count, seal = {}) =>
  new Map(PACKED_PUZZLES.slice(0, count).map((each) => [sealKeyOf(each), seal]));
const days = (count) =>
  new Map(Array.from({ length: count }, (_, day) => [`2027-03-0${day + 1}`, { onTheDay: true }]));

test.each([
  ['firstSeal', firstSeals(0), firstSeals(1)],
  ['fullPack', firstSeals(9), firstSeals(10)],
  ['goldsmith', firstSeals(24, { isGold: true }), firstSeals(25, { isGold: true })],
  ['sevenDays', days(6), days(7)],
  ['allEighty', new Map([...firstSeals(79), ...days(1)]), firstSeals(80)],
])('%s is earned at its mark, and not before', (name, short, enough) => {
  expect([short, enough].map((held) => achievementsOf(held).includes(name))).toEqual([false, true]);
});

test('only a new seal that opens a shut pack, or is the last, is a milestone', () => {
  const milestone = (number, held) => packPuzzle(PACKED_PUZZLES[number - 1]).milestone(firstSeals(held));
  expect([milestone(15, 14), milestone(80, 79)]).toEqual([{ opens: 'market' }, 'lastSeal']);
  expect([milestone(5, 4), milestone(14, 14), milestone(16, 15), milestone(75, 74)].filter(Boolean)).toEqual(
    [],
  );
});
