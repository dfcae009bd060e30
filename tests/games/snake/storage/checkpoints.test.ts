import { beforeEach, expect, test } from 'vitest';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { recordUntil, replay } from '../../../../src/games/snake/rules/record.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { findCheckpoint, keepCheckpoint } from '../../../../src/games/snake/storage/checkpoints.ts';
import { RunSaver } from '../../../../src/games/snake/storage/run-saver.ts';
import { restore, storedRunOf } from '../../../../src/games/snake/storage/stored-run.ts';
import { cannotSave } from '../../../../src/platform/storage.ts';
import { complete, fillStorage, newDevice, runStateOf } from '../../../support/device.ts';

const MODS = ['walls', 'flying', 'poison', 'lace', 'peaceful'];
await loadModifiers(MODS);
beforeEach(newDevice);

const longRun = (seed = 1) => runStateOf(900, { mods: MODS, seed });
function partOf({ record }, steps) {
  const part = recordUntil(record, steps);
  return { record: part, game: replay(part, startGame(part.setup)) };
}

test('a run that opens from an earlier checkpoint is the run that the rules give', async () => {
  const run = longRun();
  await keepCheckpoint(partOf(run, 500));
  expect((await findCheckpoint(run.record)).steps).toBe(500);
  const { game } = complete(await restore(storedRunOf(run, '#/snake'), findCheckpoint));
  expect(game).toEqual(run.game);
});

test('saving a long run keeps a checkpoint of it', async () => {
  const run = longRun();
  await new RunSaver(run, '#/snake').save();
  expect((await findCheckpoint(structuredClone(run.record))).steps).toBe(900);
});

test('a checkpoint is not used for a run that was rewound, steered otherwise, or has another seed', async () => {
  const run = longRun();
  await keepCheckpoint(partOf(run, 500));
  const { record } = run;
  expect(await findCheckpoint(recordUntil(record, 499))).toBeUndefined();
  expect(
    await findCheckpoint({ ...record, turns: record.turns.with(0, record.turns[0] ^ 2) }),
  ).toBeUndefined();
  for (let seed = 2; seed < 200; seed++)
    expect(await findCheckpoint({ ...record, setup: { ...record.setup, seed } })).toBeUndefined();
});

test('a checkpoint that does not fit in storage is dropped without a warning', async () => {
  const run = longRun();
  const free = fillStorage();
  await keepCheckpoint(run);
  free();
  expect([await findCheckpoint(run.record), cannotSave.value]).toEqual([undefined, false]);
});
