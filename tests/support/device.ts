import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { newStats } from '../../src/games/snake/run/stats.ts';
import { saveFinishedRun } from '../../src/games/snake/storage/records.ts';
import { storedRunOf } from '../../src/games/snake/storage/stored-run.ts';
import { read, writeOrFail } from '../../src/platform/database.ts';
import { cannotSave } from '../../src/platform/storage.ts';
import { importBackup } from '../../src/shell/backup/backup.ts';
import { loadGameKinds, readSaves } from '../../src/shell/saves/finding.ts';
import { listSaves, withPages } from '../../src/shell/saves/saved-games.ts';
import './app.ts';
import { classic } from './boards.ts';
import { playByHand } from './players.ts';

const local = {};
const methods = {
  getItem: (key) => local[key] ?? null,
  setItem: (key, value) => void (local[key] = value),
  removeItem: (key) => delete local[key],
};
vi.stubGlobal('localStorage', Object.setPrototypeOf(local, methods));

/** The store itself, past every check, once the app's own writes are done. */
export async function rawStore(use) {
  await read(() => {});
  const database = await openDB('papercoil');
  const { store, done } = database.transaction('entries', 'readwrite');
  const [result] = await Promise.all([use(store), done]);
  database.close();
  return result;
}

/** From here on, this is a device with nothing stored. */
export async function newDevice() {
  await writeOrFail(() => {});
  for (const key of Object.keys(local)) delete local[key];
  await rawStore((store) => store.clear());
  // A module that was imported before this one may have found no `localStorage`.
  cannotSave.value = false;
}

export const everythingStored = () => rawStore((store) => Promise.all([store.getAllKeys(), store.getAll()]));

export function runStateOf(steps, change = {}, stats = {}) {
  return { ...playByHand(classic(change), steps, undefined, 1e9), stats: { ...newStats(), ...stats } };
}

export async function finish(state) {
  const kept = storedRunOf(state, '#/snake');
  await writeOrFail((store) => saveFinishedRun(store, kept, state.game));
  return kept;
}

export function complete(work) {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export const importFile = (file) => importBackup(file, async (work) => complete(work));

/** Every unfinished game, whole, with the one played last first. */
export async function unfinished() {
  const kinds = await loadGameKinds();
  return readSaves(kinds, async (store) =>
    Promise.all((await listSaves(store, kinds)).map((save) => withPages(store, save))),
  );
}

/** Makes the database and `localStorage` refuse every write, until the returned function is called. */
export function fillStorage() {
  const refuse = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  const spies = [vi.spyOn(IDBObjectStore.prototype, 'put'), vi.spyOn(methods, 'setItem')];
  for (const spy of spies) spy.mockImplementation(refuse);
  return () => spies.forEach((spy) => spy.mockRestore());
}

/** Makes every transaction fail, until the returned function is called. */
export function breakStorage() {
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  return () => spy.mockRestore();
}

/** As Safari does to a page in the background. */
export function dropConnections() {
  for (const connection of indexedDB._databases.get('papercoil')?.connections ?? []) connection.close();
}

export const everySlot = () => ({ ...local });
