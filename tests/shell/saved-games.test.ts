import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { recordStep } from '../../src/games/snake/rules/record.ts';
import { bests } from '../../src/games/snake/storage/records.ts';
import { RunSaver } from '../../src/games/snake/storage/run-saver.ts';
import { storedRunOf, recordOf } from '../../src/games/snake/storage/stored-run.ts';
import { read, write } from '../../src/platform/database.ts';
import { exportBackup } from '../../src/shell/backup/backup.ts';
import { writeBackup } from '../../src/shell/backup/file.ts';
import { recoverSetAside } from '../../src/shell/backup/recover.ts';
import { noteChosen, readLaunch } from '../../src/shell/saves/finding.ts';
import { endGame } from '../../src/shell/saves/saved-games.ts';
import { settings } from '../../src/shell/settings/settings.ts';
import {
  everythingStored,
  everySlot,
  fillStorage,
  finish,
  importFile,
  newDevice,
  rawStore,
  runStateOf,
  unfinished,
} from '../support/device.ts';

const LINK = '#/snake';
const savedRecords = async () =>
  (await unfinished()).map(({ state, pages }) => recordOf({ ...state, pages }));
const resumed = async (state) => new RunSaver(state, LINK, undefined, (await unfinished())[0]);
const putAll = (entries) =>
  rawStore((store) => Promise.all(entries.map(([key, value]) => store.put(value, key))));
const profile = JSON.parse(readFileSync(new URL('../fixtures/v1/profile.json', import.meta.url), 'utf8'));

beforeEach(newDevice);

test('a long run is saved a page at a time, and comes back whole', async () => {
  const state = runStateOf(0);
  const saver = new RunSaver(state, LINK);
  for (let step = 0; step < 3000; step++) {
    recordStep(state.record, [step % 4]);
    if (step % 333 === 0) await saver.save();
  }
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await saver.save();
  expect(put.mock.calls.filter(([, [table]]) => table === 'gamePage')).toHaveLength(1);
  put.mockRestore();
  expect(await savedRecords()).toEqual([state.record]);
});

test('two tabs that go on from one save both keep their runs', async () => {
  const first = runStateOf(30);
  const firstSaver = new RunSaver(first, LINK);
  await firstSaver.save();
  const second = structuredClone(first);
  const secondSaver = await resumed(second);
  recordStep(first.record, [0]);
  recordStep(second.record, [2]);
  await Promise.all([secondSaver.save(), firstSaver.save()]);
  expect(await savedRecords()).toEqual([first.record, second.record]);

  await firstSaver.finish();
  expect(await savedRecords()).toEqual([second.record]);
});

test.each(['save', 'finish'])(
  'a tab that is only behind learns so after another’s %s, and writes no more',
  async (act) => {
    const state = runStateOf(30);
    const saver = new RunSaver(state, LINK);
    await saver.save();
    const old = structuredClone(state);
    const oldSaver = await resumed(old);
    expect(await oldSaver.isOvertaken()).toBe(false);
    recordStep(state.record, [0]);
    await saver[act]();
    const before = await everythingStored();
    expect(await oldSaver.isOvertaken()).toBe(true);
    recordStep(old.record, [2]);
    await oldSaver.save();
    expect(await everythingStored()).toEqual(before);
  },
);

test('what the database missed as the page closed is recovered, but never brings back a finished run', async () => {
  const state = runStateOf(30);
  const saver = new RunSaver(state, LINK);
  saver.saveAtOnce();
  const closing = everySlot();
  await newDevice();
  Object.assign(localStorage, closing);
  expect(await savedRecords()).toEqual([state.record]);

  await saver.finish();
  Object.assign(localStorage, closing);
  expect(await savedRecords()).toEqual([]);
});

test('a launch opens the unfinished game played last, or else the setup chosen last', async () => {
  noteChosen('#/snake?size=22x26');
  const savers = ['#/journey/1', '#/journey/2'].map((link) => new RunSaver(runStateOf(5), link));
  for (const saver of savers) await saver.save();
  expect((await readLaunch()).unfinished).toBe('#/journey/2');
  await savers[1].finish();
  expect((await readLaunch()).unfinished).toBe('#/journey/1');
  await savers[0].finish();
  expect(await readLaunch()).toEqual({ chosen: '#/snake?size=22x26' });
});

test.each([{ mods: ['unheardOf'] }, { unheardOf: 1 }])('a run with %j is left as it is', async (newer) => {
  await new RunSaver(runStateOf(5), LINK).save();
  const [[key], [save]] = await everythingStored();
  Object.assign(save.state.setup, newer);
  await putAll([[key, save]]);
  const before = await everythingStored();
  expect(await unfinished()).toEqual([]);
  await recoverSetAside();
  expect(await everythingStored()).toEqual(before);
});

test('what the first release set aside comes back', async () => {
  await putAll(
    profile.database.map(([[table, key], value]) => [
      ['save', 'brawlerSave', 'best'].includes(table) ? ['damaged', `${table}/${key}/17`] : [table, key],
      value,
    ]),
  );
  localStorage.setItem('papercoil/damaged/settings/17', '{"version":1,"theme":"aurora","volume":3}');
  await recoverSetAside();
  expect((await unfinished()).map(({ kind }) => kind)).toEqual(['run', 'campaign']);
  expect([(await read((store) => store.all(bests))).size, settings.volume.value]).toEqual([3, 3]);
  expect((await everythingStored())[0].filter(([table]) => table === 'damaged')).toEqual([]);
});

test('the first release’s games are listed and exported even with storage full', async () => {
  await putAll(profile.database);
  const makeRoom = fillStorage();
  const [before, file] = [await unfinished(), await exportBackup()];
  makeRoom();
  await newDevice();
  await importFile(file);
  expect([before.length, await unfinished()]).toEqual([2, before]);
});

test('a backup carries a duel that the first release stored, and a dropped one stays dropped', async () => {
  const standing = { seed: 7, round: 3, wins: [2, 1], steps: 2, turns: [] };
  localStorage.setItem('papercoil/duel', JSON.stringify({ version: 1, link: '#/duel', standing, at: 5 }));
  const [[duel], file] = [await unfinished(), await exportBackup()];
  await write((store) => endGame(store, duel.id, duel.version));
  await importFile(file);
  expect(await unfinished()).toEqual([]);
  await newDevice();
  await importFile(file);
  expect(await unfinished()).toMatchObject([{ link: '#/duel', state: { standing } }]);
});

test('a backup of format 1 neither overwrites a different run, nor doubles or revives its own', async () => {
  const importRun = async (state) => {
    const run = { ...storedRunOf(state, LINK), id: 'same' };
    await importFile(await writeBackup({ settings: {}, tables: { unfinished: { same: run } } }));
  };
  const steps = async () => (await unfinished()).map(({ state }) => state.steps).toSorted((a, b) => a - b);
  for (const length of [20, 40, 30, 40]) await importRun(runStateOf(length));
  expect(await steps()).toEqual([40]);
  await importRun(runStateOf(60, { seed: 99 }));
  expect(await steps()).toEqual([40, 60]);

  await newDevice();
  await finish(runStateOf(50));
  await importRun(runStateOf(20));
  expect(await steps()).toEqual([]);
});
