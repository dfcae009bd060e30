import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { read, retryWaitingWrites, write, writeOrFail } from '../../src/platform/database.ts';
import { StorageError, cannotSave, createSlot, hasUnstoredWrites } from '../../src/platform/storage.ts';
import {
  breakStorage,
  dropConnections,
  everythingStored,
  everySlot,
  fillStorage,
  newDevice,
  rawStore,
} from '../support/device.ts';

const counts = { name: 'count', schema: v.number() };
const count = () => read((store) => store.get(counts, 'a'));
const addOne = async (store) => store.put(counts, 'a', ((await store.get(counts, 'a')) ?? 0) + 1);

beforeEach(async () => {
  await newDevice();
  cannotSave.value = false;
});

test('a dropped connection is made again, for a read and for a write', async () => {
  await write(addOne);
  dropConnections();
  expect(await count()).toBe(1);
  dropConnections();
  expect(await write(addOne)).toMatchObject({ isStored: true });
  expect([await count(), cannotSave.value]).toEqual([2, false]);
});

test('a read that fails says so, and is not taken for an empty one', async () => {
  const mend = breakStorage();
  await expect(count()).rejects.toThrow(StorageError);
  mend();
});

test('an error in our own work is thrown as it is, and changes nothing', async () => {
  await expect(write(async (store) => (await addOne(store), null.oops))).rejects.toThrow(TypeError);
  await expect(
    write(async (store) => (await addOne(store), store.put(counts, 'b', () => {}))),
  ).rejects.toThrow('clone');
  expect([await count(), cannotSave.value]).toEqual([undefined, false]);
});

test('with storage full, reads work and see the refused writes, which are stored once there is room', async () => {
  await write(addOne);
  const makeRoom = fillStorage();
  expect(await write((store) => addOne(store))).toMatchObject({ isStored: false });
  await expect(writeOrFail(addOne)).rejects.toThrow(StorageError);
  expect([await count(), cannotSave.value, hasUnstoredWrites.value]).toEqual([2, true, true]);
  makeRoom();
  retryWaitingWrites();
  expect([(await everythingStored())[1], hasUnstoredWrites.value]).toEqual([[2], false]);
});

test('an entry that cannot be read stays as it is, and is set aside if its key is needed', async () => {
  await rawStore((store) => store.put('newer', ['count', 'a']));
  expect(await writeOrFail((store) => store.all(counts))).toEqual(new Map());
  expect(await everythingStored()).toEqual([[['count', 'a']], ['newer']]);
  await write(addOne);
  expect((await everythingStored())[1]).toEqual([1, 'newer']);
});

test('so is a slot', () => {
  const slot = createSlot('count', Number.isFinite);
  localStorage.setItem('papercoil/count', '"newer"');
  expect(slot.read()).toBeUndefined();
  slot.clear();
  expect(everySlot()).toEqual({ 'papercoil/count': '"newer"' });
  slot.write(1);
  expect(Object.values(localStorage)).toEqual(['1', '"newer"']);
});
