/** The player's own levels, by id. */
import * as v from 'valibot';
import { read, write } from '../../platform/database.ts';
import { createSlot } from '../../platform/storage.ts';
import type { Table, Transaction } from '../../platform/transaction.ts';
import { type Ledger, ledgerOf } from '../../shell/backup/ledger.ts';
import { isSameSetup } from '../content/editing/draft-history.ts';
import type { Draft } from '../content/editing/draft.ts';
import type { Setup } from '../rules/setup.ts';
import { type KeptLevel, keptLevelSchema } from './level-schema.ts';

export type LevelEntry = readonly [id: string, kept: KeptLevel];

const levels: Table<KeptLevel> = { name: 'level', schema: keptLevelSchema };

/** The level in the editor, again: a page that is closing can write here, but not to the database. */
const openLevel = createSlot<LevelEntry>('draft', v.tuple([v.string(), keptLevelSchema]));

const later = (mine: KeptLevel, theirs: KeptLevel) => (theirs.at > mine.at ? theirs : mine);
const stamped = (draft: Draft, before?: KeptLevel) => ({
  draft,
  at: Math.max(Date.now(), (before?.at ?? 0) + 1),
});

const stored = ledgerOf(levels, later);

/** Every level, with any last change that did not reach the database. */
async function readAll(store: Transaction): Promise<Map<string, KeptLevel>> {
  const open = openLevel.read();
  if (open) await stored.merge(store, new Map([open]));
  return store.all(levels);
}

export const levelLedger: Ledger<KeptLevel> = { ...stored, read: readAll };

/** Newest first. */
export async function listLevels(): Promise<LevelEntry[]> {
  return [...(await read(readAll))].toSorted(([, a], [, b]) => b.at - a.at);
}

export async function readOpenLevel(): Promise<LevelEntry | undefined> {
  const all = await listLevels();
  const open = openLevel.read();
  return all.find(([id]) => id === open?.[0]) ?? open ?? all[0];
}

export const markOpen = (entry: LevelEntry) => openLevel.write(entry);

export function keepLevel(id: string, draft: Draft, before?: KeptLevel): KeptLevel {
  const kept = stamped(draft, before);
  markOpen([id, kept]);
  void write((store) => store.put(levels, id, kept));
  return kept;
}

export async function deleteLevel(id: string): Promise<void> {
  if (openLevel.read()?.[0] === id) openLevel.clear();
  await write((store) => store.delete(levels, id));
}

/** A quicker win becomes the best of each level that still has this setup. */
export async function keepTestWin(store: Transaction, setup: Setup, bestSteps: number): Promise<void> {
  for (const [id, kept] of await readAll(store)) {
    if (isSameSetup(kept.draft.setup, setup) && bestSteps < (kept.draft.bestSteps ?? Infinity))
      store.put(levels, id, stamped({ ...kept.draft, bestSteps }, kept));
  }
}
