/** The player's own levels, by id, and the steps that undo each. */
import * as v from 'valibot';
import { read, tableChanges, write } from '../../../../platform/database.ts';
import { fits } from '../../../../platform/schemas.ts';
import { createSlot, slotsSetAside } from '../../../../platform/storage.ts';
import type { Table, Transaction } from '../../../../platform/transaction.ts';
import type { BackupTable } from '../../../../shell/backup/table.ts';
import { readSaves } from '../../../../shell/saves/finding.ts';
import { endGame, listSaves } from '../../../../shell/saves/saved-games.ts';
import { includes, raise } from '../../../../shell/saves/version.ts';
import { kind as puzzleKind } from '../../puzzles/storage/saves.ts';
import type { Setup } from '../../rules/setup.ts';
import { runKind } from '../../storage/saves.ts';
import { type History, caughtUp, historyOf, isSameSetup } from '../draft/draft-history.ts';
import type { Draft } from '../draft/draft.ts';
import { testLink, testedIdIn } from '../links.ts';
import { type StoredLevel, historySchema, storedLevelSchema } from './level-schema.ts';
import { type LevelEntry, levels, mergeLevel, versionOf, withTestWin } from './merge-level.ts';

const entrySchema = v.tuple([v.string(), storedLevelSchema]);
const histories: Table<History> = { name: 'undo', schema: historySchema };

/** A second copy of the level that was last in the editor: a page that is closing can write here, but not to the database. */
const lastOpen = createSlot<LevelEntry>('draft', fits(entrySchema));

/** Its last change may not have reached the database. */
async function mergeLastOpen(store: Transaction, entry = lastOpen.read()): Promise<LevelEntry | undefined> {
  if (!entry) return undefined;
  const [id, stored] = entry;
  const inDatabase = !stored.version && (await store.get(levels, id));
  // Format 1 had no versions, but gave each change a later time than the last.
  if (inDatabase && !inDatabase.version) {
    if (inDatabase.at >= stored.at) return [id, inDatabase];
    store.delete(levels, id);
  }
  return mergeLevel(store, entry);
}

async function readAll(store: Transaction): Promise<Map<string, StoredLevel>> {
  await mergeLastOpen(store);
  return store.all(levels);
}

export const levelBackup: BackupTable<StoredLevel> = {
  ...levels,
  read: readAll,
  async merge(store, entries) {
    await mergeLastOpen(store);
    for (const entry of entries) await mergeLevel(store, entry);
  },
  async recover() {
    for (const slot of slotsSetAside('draft', fits(entrySchema))) {
      const entry = slot.read();
      if (entry && (await write((store) => mergeLastOpen(store, entry))).isStored) slot.clear();
    }
  },
};

export const tables = [levelBackup];

/** Nearest to now, so that a level stamped by a clock that was ahead does not stay on top. */
function newestFirst(all: Iterable<LevelEntry>): LevelEntry[] {
  const now = Date.now();
  return [...all].toSorted(([, a], [, b]) => Math.abs(now - a.at) - Math.abs(now - b.at));
}

export const listLevels = async () => newestFirst(await read(readAll));

export const countUnreadableLevels = () =>
  read(async (store) => (await store.entries(levels)).length - (await store.all(levels)).size);

export interface OpenLevel {
  readonly id: string;
  readonly stored: StoredLevel;
  readonly history: History;
}

/** With no id, the level that was last in the editor. */
export const readLevel = (wanted?: string) =>
  read(async (store): Promise<OpenLevel | undefined> => {
    const last = await mergeLastOpen(store);
    const id = wanted ?? (last ?? newestFirst(await store.all(levels))[0])?.[0];
    const stored = id !== undefined && (await store.get(levels, id));
    if (!stored) return undefined;
    const history = (await store.get(histories, id)) ?? historyOf(stored.draft);
    return { id, stored, history: caughtUp(history, stored.draft) };
  });

/** Much cheaper than `readLevel`, which checks every undo step. */
export const hasChangedSince = ([id, known]: LevelEntry) =>
  read(async (store) => {
    const stored = await store.get(levels, id);
    return stored !== undefined && !includes(versionOf(known), versionOf(stored));
  });

/** Calls back when this tab or another has changed any level. Returns a function that stops it. */
export const watchLevels = (onChange: () => void) =>
  tableChanges.on((names) => names.includes(levels.name) && onChange());

export function markOpen(entry: LevelEntry): void {
  const last = lastOpen.read();
  const isCarriedOn =
    last?.[0] === entry[0] && last[1].version && includes(versionOf(entry[1]), last[1].version);
  // The slot may hold the only copy of another level's last change, or another tab's.
  if (last && !isCarriedOn) void write((store) => mergeLastOpen(store, last));
  lastOpen.write(entry);
}

export const changedTo = (draft: Draft, writer: string, before?: StoredLevel): StoredLevel => ({
  draft,
  at: Date.now(),
  version: raise(before ? versionOf(before) : {}, writer),
});

/** The latest change to each level by each writer. A finger draws faster than the database writes. */
const latest = new Map<string, StoredLevel>();

/**
 * Gives the id that the level is kept under, which is a new one if another tab has changed it meanwhile.
 * Gives none if a later change has overtaken this one.
 */
export async function saveLevel(entry: LevelEntry, history?: History): Promise<string | undefined> {
  const version = versionOf(entry[1]);
  const writeKey = `level ${entry[0]} ${Object.keys(version).join()}`;
  markOpen(entry);
  latest.set(writeKey, entry[1]);
  const { result } = await write(async (store) => {
    if (latest.get(writeKey) !== entry[1]) return undefined;
    const [id, stored] = await mergeLevel(store, entry);
    if (history && includes(version, versionOf(stored)))
      store.put(histories, id, { past: history.past, present: history.present, future: history.future });
    return id;
  }, writeKey);
  return result;
}

/** A puzzle is tested after every few edits, and Continue must not fill up with its older drawings. */
export async function endPuzzleTests(id: string): Promise<void> {
  const saves = await readSaves([puzzleKind], (store) => listSaves(store, [puzzleKind]));
  const tests = saves.filter(({ link }) => testedIdIn(link) === id);
  if (tests.length === 0) return;
  await write(async (store) => {
    for (const test of tests) await endGame(store, test.id, test.version);
  });
}

/** An unfinished test of the level goes with it. */
export async function deleteLevel(id: string): Promise<void> {
  const setup = (await readLevel(id))?.stored.draft.setup;
  const tests = (await readSaves([runKind], (store) => listSaves(store, [runKind]))).filter(
    ({ link, state }) =>
      testedIdIn(link)
        ? testedIdIn(link) === id
        : link.startsWith(testLink('')) && setup && isSameSetup(setup, state.setup),
  );
  await endPuzzleTests(id);
  if ((await read(mergeLastOpen))?.[0] === id) lastOpen.clear();
  await write(async (store) => {
    store.delete(levels, id);
    store.delete(histories, id);
    for (const test of tests) await endGame(store, test.id, test.version);
  });
}

/** A quicker win becomes the best of each level that still has this setup. */
export async function saveTestWin(store: Transaction, setup: Setup, bestSteps: number): Promise<void> {
  for (const [id, stored] of await readAll(store)) {
    const tested = withTestWin(stored, { setup, bestSteps });
    if (tested !== stored) store.put(levels, id, tested);
  }
}
