/** Unfinished runs as format 1 stored them, and as its backups carry them. */
import * as v from 'valibot';
import { localDate } from '../../../platform/dates.ts';
import { fits, whole } from '../../../platform/schemas.ts';
import { createSlot } from '../../../platform/storage.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { type GameKind, pageSchema } from '../../../shell/saves/saved-games.ts';
import { adoptUnversioned } from '../../../shell/saves/unversioned.ts';
import { turnsBefore } from '../rules/record.ts';
import { setupKey } from '../rules/setup.ts';
import type { SavedRunState } from './saves.ts';
import { type PagedRun, type StoredRun, recordOf, storedRunSchema } from './stored-run.ts';

const saveSchema = v.object({ ...v.omit(storedRunSchema, ['pages']).entries, writer: v.string() });

export const oldSaves: Table<v.InferOutput<typeof saveSchema>> = { name: 'save', schema: saveSchema };
const oldPages: Table<string> = { name: 'savePage', schema: pageSchema };
/** By the date of a daily board, the date on which its unfinished run began. */
const beginnings: Table<string> = { name: 'daily-begun', schema: v.string() };
/** A run's last pages, written as its page closed. */
const closingUpdate = createSlot(
  'lastGasp',
  fits(v.object({ save: saveSchema, firstPage: whole(), pages: v.array(pageSchema) })),
);

/** Whether `later` is `earlier`, played on. */
export function continues(later: PagedRun, earlier: PagedRun): boolean {
  const isSameBoard =
    later.setup.seed === earlier.setup.seed && setupKey(later.setup) === setupKey(earlier.setup);
  if (!isSameBoard || later.steps < earlier.steps) return false;
  const [long, short] = [recordOf(later), recordOf(earlier)];
  return !!long && long.turns.slice(0, turnsBefore(long, earlier.steps)).join() === short?.turns.join();
}

export async function adoptRun(
  store: Transaction,
  kind: GameKind<SavedRunState>,
  run: StoredRun,
): Promise<void> {
  const { id, link, at, setup, steps, facts, score, pages } = run;
  const begunOn =
    (await store.get(beginnings, link.replace('#/daily/', ''))) ?? localDate(at - facts.elapsedMs);
  // Format 1 did not note a Take over, so only a run that a bot has steered goes back to one.
  const pilot = facts.assisted
    ? (['on', 'greedy'] as const).find((name) => link.includes(`pilot=${name}`))
    : undefined;
  const state = { setup, steps, facts, score, begunOn, pilot };
  await adoptUnversioned(store, kind, { id, link, at, state, pages }, (later, earlier) =>
    continues({ ...later.state, pages: later.pages }, { ...earlier.state, pages: earlier.pages }),
  );
}

export async function upgradeSaves(store: Transaction, kind: GameKind<SavedRunState>): Promise<void> {
  for (const [key, save] of await store.all(oldSaves)) {
    const stored = { ...save, pages: [...(await store.all(oldPages, `${save.id} `)).values()] };
    const update = closingUpdate.read();
    const updated = update && {
      ...update.save,
      pages: [...stored.pages.slice(0, update.firstPage), ...update.pages],
    };
    await adoptRun(store, kind, updated?.id === save.id && continues(updated, stored) ? updated : stored);
    store.delete(oldSaves, key);
    await store.deleteAll(oldPages, `${save.id} `);
  }
}
