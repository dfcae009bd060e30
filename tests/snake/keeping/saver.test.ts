import { beforeEach, expect, test } from 'vitest';
import { writeOrFail } from '../../../src/platform/database.ts';
import { recordOf } from '../../../src/snake/keeping/kept-run.ts';
import { Saver } from '../../../src/snake/keeping/saver.ts';
import { lastGasp, listSaves, withPages } from '../../../src/snake/keeping/saves.ts';
import { recordStep } from '../../../src/snake/rules/record.ts';
import { everythingStored, newDevice, rawStore, takeOf } from '../../support/device.ts';

const LINK = '#/snake';
const savedRuns = () =>
  writeOrFail(async (store) => Promise.all((await listSaves(store)).map((save) => withPages(store, save))));
const savedRecords = async () => (await savedRuns()).map(recordOf);

beforeEach(newDevice);

test('a long run is saved a little at a time, and comes back whole', async () => {
  const take = takeOf(0);
  const saver = new Saver(take, LINK);
  for (let step = 0; step < 3000; step++) {
    recordStep(take.record, [step % 4]);
    if (step % 333 === 0) await saver.save();
  }
  await saver.save();
  expect(await savedRecords()).toEqual([take.record]);
});

test('two tabs that go on from one save both keep their runs', async () => {
  const first = takeOf(30);
  const firstSaver = new Saver(first, LINK);
  await firstSaver.save();
  const second = structuredClone(first);
  const secondSaver = new Saver(second, LINK, (await savedRuns())[0]);
  recordStep(first.record, [0]);
  recordStep(second.record, [2]);
  await Promise.all([secondSaver.save(), firstSaver.save()]);
  expect(await savedRecords()).toEqual(expect.arrayContaining([first.record, second.record]));

  await writeOrFail(firstSaver.finish());
  expect(await savedRecords()).toEqual([second.record]);
});

test('what the database missed as the page closed is recovered, but never brings back a finished run', async () => {
  const take = takeOf(30);
  const saver = new Saver(take, LINK);
  await saver.save();
  const [keys, values] = await everythingStored();
  recordStep(take.record, [0]);
  saver.saveAtOnce();
  const gasp = lastGasp.read();
  await rawStore((store) => Promise.all(keys.map((key, index) => store.put(values[index], key))));
  lastGasp.write(gasp);
  expect(await savedRecords()).toEqual([take.record]);

  await writeOrFail(saver.finish());
  expect(await savedRecords()).toEqual([]);
});
