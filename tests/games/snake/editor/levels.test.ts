import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cleared, resized } from '../../../../src/games/snake/editor/draft/draft-paper.ts';
import { blankDraft } from '../../../../src/games/snake/editor/draft/draft.ts';
import { addWalls } from '../../../../src/games/snake/editor/draft/level-edits.ts';
import { EditorState } from '../../../../src/games/snake/editor/editor-state.ts';
import {
  changedTo,
  countUnreadableLevels,
  deleteLevel,
  saveLevel,
  saveTestWin,
  levelBackup,
  listLevels,
  readLevel,
} from '../../../../src/games/snake/editor/storage/levels.ts';
import { RunSaver } from '../../../../src/games/snake/storage/run-saver.ts';
import { read, writeOrFail } from '../../../../src/platform/database.ts';
import { StorageError } from '../../../../src/platform/storage.ts';
import { exportBackup, importBackup } from '../../../../src/shell/backup/backup.ts';
import { recoverSetAside } from '../../../../src/shell/backup/recover.ts';
import { complete, newDevice, rawStore, runStateOf, unfinished } from '../../../support/device.ts';

const YEAR_MS = 365 * 86_400_000;
const blank = blankDraft(1);
const walled = (...cells) => ({ ...blank, setup: addWalls(blank.setup, cells) });

const add = (id, draft = blank) => saveLevel([id, changedTo(draft, 'first')]);
/** As a tab does, on opening the level. */
const open = async (id) => new EditorState(await readLevel(id));
const restore = (file) => importBackup(file, async (work) => complete(work));
const drafts = async () => Object.fromEntries((await listLevels()).map(([id, { draft }]) => [id, draft]));
const stored = (id) => rawStore((store) => store.get(['level', id]));
const setClock = (ms) => vi.spyOn(Date, 'now').mockReturnValue(ms);
const refuse = (method, name) =>
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('', name);
  });

async function draw(editor, cell) {
  editor.draw([cell]);
  await editor.entry();
}

beforeEach(newDevice);
afterEach(() => vi.restoreAllMocks());

test('a change that never reached the database is still there, even once another level is opened', async () => {
  await add('a');
  await rawStore((store) => store.clear());
  expect(await readLevel()).toMatchObject({ id: 'a', stored: { draft: blank } });
  await add('b');
  expect(await drafts()).toEqual({ a: blank, b: blank });
  for (const id of ['a', 'b']) await deleteLevel(id);
  expect(await readLevel()).toBeUndefined();
});

test.each([
  [100, 101, walled(2)],
  [101, 100, walled(1)],
])('of a level at %i and its draft at %i, with no versions, the later opens', async (at, draftAt, draft) => {
  await rawStore((store) => store.put({ at, draft: walled(1) }, ['level', 'a']));
  localStorage.setItem('papercoil/draft', JSON.stringify(['a', { at: draftAt, draft: walled(2) }]));
  expect(await drafts()).toEqual({ a: draft });
  await draw(await open('a'), 3);
  expect(await drafts()).toEqual({ a: walled(...draft.setup.walls, 3) });
});

test('only a quicker win on the same setup becomes the best test, and it parts no tab from the level', async () => {
  await add('other', blankDraft(2));
  await add('tested');
  const editor = await open('tested');
  for (const steps of [80, 60, 70]) await writeOrFail((store) => saveTestWin(store, blank.setup, steps));
  editor.rename('Gate');
  expect(await drafts()).toEqual({ other: blankDraft(2), tested: { ...blank, name: 'Gate', bestSteps: 60 } });
});

test('undo, redo and the walls beyond the edge outlast other levels and a reload', async () => {
  await add('a', walled(1, 119));
  const editor = await open('a');
  editor.editDraft((draft) => resized(draft, { width: 10, height: 8 }));
  editor.editDraft(cleared);
  editor.draw([5]);
  editor.undo();
  await add('b');
  const again = await open('a');
  again.redo();
  expect(again.setup.value.walls).toEqual([5]);
  again.undo();
  again.undo();
  again.editDraft((draft) => resized(draft, blank.setup));
  expect(again.draft.value).toEqual(walled(1, 119));
});

test('a quick stroke is written once', async () => {
  await add('a');
  const [editor, put] = [await open('a'), vi.spyOn(IDBObjectStore.prototype, 'put')];
  for (const cell of [1, 2, 3]) editor.draw([cell]);
  expect((await stored('a')).draft).toEqual(walled(1, 2, 3));
  expect(put.mock.calls.map(([, [table]]) => table)).toEqual(['level', 'undo']);
});

test('two tabs that draw on one level keep a version each, and each goes on with its own', async () => {
  await add('a');
  const [one, two] = [await open('a'), await open('a')];
  for (const [editor, cell] of [
    [one, 1],
    [two, 2],
    [one, 3],
    [two, 4],
  ])
    await draw(editor, cell);
  expect(await drafts()).toEqual({ a: walled(1, 3), 'a-2': walled(2, 4) });
  expect([one.id.value, two.id.value]).toEqual(['a', 'a-2']);
  await deleteLevel('a-2');
  expect(await drafts()).toEqual({ a: walled(1, 3) });
});

test('a tab that has fallen behind overwrites nothing, and once caught up draws on the same level', async () => {
  await add('a');
  const [one, two] = [await open('a'), await open('a')];
  await draw(one, 1);
  await two.entry();
  await two.refresh();
  await draw(two, 2);
  expect(await drafts()).toEqual({ a: walled(1, 2) });
});

test('an edit made while the clock was ahead beats no later one, and does not stay on top', async () => {
  setClock(2 * YEAR_MS);
  await add('a');
  await add('b');
  const file = await exportBackup();
  setClock(YEAR_MS);
  await draw(await open('b'), 1);
  await restore(file);
  expect(Object.entries(await drafts())).toEqual([
    ['b', walled(1)],
    ['a', blank],
  ]);
});

test('a backup brings unplayable drafts and later changes, and sets different work beside ours, once', async () => {
  const broken = { name: 'Broken', setup: addWalls({ ...blank.setup, mods: ['keys', 'crates'] }, [63]) };
  for (const id of ['both', 'theirs']) await add(id);
  const shared = await exportBackup();
  await add('broken', broken);
  for (const id of ['both', 'theirs']) await draw(await open(id), 1);
  const file = await exportBackup();

  await newDevice();
  await restore(shared);
  await draw(await open('both'), 2);
  for (const each of [file, file, shared]) await restore(each);
  expect(await drafts()).toEqual({ broken, theirs: walled(1), both: walled(2), 'both-2': walled(1) });

  await draw(await open('both-2'), 3);
  await deleteLevel('theirs');
  for (const each of [shared, file, file]) await restore(each);
  expect(await drafts()).toEqual({ broken, theirs: walled(1), both: walled(2), 'both-2': walled(1, 3) });
});

test('a level that cannot be read stays as it is, whatever is then kept under its id', async () => {
  await add('a');
  const [editor, file] = [await open('a'), await exportBackup()];
  const newer = { at: 1, draft: { ...blank, setup: { ...blank.setup, mods: ['jetpack'] } } };
  await rawStore((store) => store.put(newer, ['level', 'a']));
  await draw(editor, 1);
  await restore(file);
  expect(await drafts()).toEqual({ 'a-2': walled(1) });
  expect([await stored('a'), await countUnreadableLevels()]).toEqual([newer, 1]);
});

test('a failed read is not taken for no levels', async () => {
  await add('a');
  refuse('getAll', 'UnknownError');
  await expect(readLevel()).rejects.toThrow(StorageError);
  await expect(listLevels()).rejects.toThrow(StorageError);
});

test('with storage full, every change is listed and exported, and is stored once there is room', async () => {
  for (const id of ['a', 'b']) await add(id);
  const full = refuse('put', 'QuotaExceededError');
  for (const id of ['a', 'b']) await draw(await open(id), 1);
  expect(await drafts()).toEqual({ a: walled(1), b: walled(1) });
  const exported = Object.fromEntries(await read((store) => levelBackup.read(store)));
  expect(exported).toMatchObject({ a: { draft: walled(1) }, b: { draft: walled(1) } });
  full.mockRestore();
  await add('c');
  expect((await stored('a')).draft).toEqual(walled(1));
});

test('in any order of tabs, imports and clocks, no wall is lost and no version is kept twice', async () => {
  const act = fc.tuple(fc.constantFrom('draw', 'draw', 'open', 'export', 'import', 'clock'), fc.nat(5));
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 10, maxLength: 25 }), async (acts) => {
      await newDevice();
      await add('a');
      const [tabs, files, drawn] = [[await open('a'), await open('a')], [await exportBackup()], []];
      for (const [index, [name, pick]] of acts.entries()) {
        const ids = Object.keys(await drafts());
        if (name === 'open') tabs[pick % 2] = await open(ids[pick % ids.length]);
        if (name === 'export') files.push(await exportBackup());
        if (name === 'import') await restore(files[pick % files.length]);
        if (name === 'clock') setClock(pick * YEAR_MS);
        if (name !== 'draw') continue;
        await draw(tabs[pick % 2], index);
        drawn.push(tabs[pick % 2].setup.value.walls);
      }
      // Each stroke adds a wall of its own, so a drawing that was carried on is part of a larger one.
      const isCarriedOn = (walls) => drawn.some((other) => other !== walls && other.includes(walls.at(-1)));
      const kept = Object.values(await drafts()).flatMap(({ setup }) => setup.walls.join() || []);
      expect(kept.toSorted()).toEqual(
        drawn
          .filter((walls) => !isCarriedOn(walls))
          .map(String)
          .toSorted(),
      );
    }),
    { numRuns: 30, seed: 1 },
  );
}, 30_000);

test('a deleted level takes its unfinished tests with it, and no other run', async () => {
  const state = runStateOf(5);
  await add('a', { ...blank, setup: state.record.setup });
  for (const link of [
    '#/editor/test/1x?level=a',
    '#/editor/test/1x',
    '#/editor/test/1x?level=b',
    '#/level/1x',
  ])
    await new RunSaver(state, link).save();
  await deleteLevel('a');
  expect((await unfinished()).map(({ link }) => link)).toEqual(['#/level/1x', '#/editor/test/1x?level=b']);
});

test('a draft that an older release set aside comes back, once', async () => {
  localStorage.setItem('papercoil/damaged/draft/17', JSON.stringify(['a', { at: 5, draft: walled(1) }]));
  await recoverSetAside();
  expect(await drafts()).toEqual({ a: walled(1) });
  await deleteLevel('a');
  await recoverSetAside();
  expect(await drafts()).toEqual({});
});
