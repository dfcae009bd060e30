import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { transact } from '../../src/platform/database.ts';
import { keptRunOf } from '../../src/snake/keeping/kept-run.ts';
import { keepFinishedRun } from '../../src/snake/keeping/records.ts';
import { freshFacts } from '../../src/snake/play/facts.ts';
import { classic } from './boards.ts';
import { playByHand } from './players.ts';

const local = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => local.get(key) ?? null,
  setItem: (key, value) => local.set(key, value),
  removeItem: (key) => local.delete(key),
});

export const rawStore = (use) => transact((transaction) => use(transaction.store));

/** From here on, this is a device with nothing stored. */
export async function newDevice() {
  local.clear();
  await rawStore((store) => store.clear());
}

export const everythingStored = () => rawStore((store) => Promise.all([store.getAllKeys(), store.getAll()]));

export function takeOf(steps, change = {}, facts = {}) {
  return { ...playByHand(classic(change), steps, undefined, 1e9), facts: { ...freshFacts(), ...facts } };
}

export async function finish(take) {
  const kept = keptRunOf(take, '#/snake');
  await transact((store) => keepFinishedRun(store, kept, take.game));
  return kept;
}

export function complete(work) {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
