import * as v from 'valibot';
import type { Table } from '../../../platform/transaction.ts';
import { type BackupTable, backupOf } from '../../../shell/backup/table.ts';
import { setupKey } from '../rules/setup.ts';
import { setsRecords } from '../run/stats.ts';
import {
  type Best,
  type RunTable,
  type Totals,
  achievements,
  bests,
  betterBest,
  combineTotals,
  finishedRuns,
  outdoes,
  peacefulTotals,
  quickest,
  recentRuns,
  totals,
  trimRecentRuns,
} from './records.ts';
import { adoptRun, continues, oldSaves } from './saves-format-1.ts';
import { runKind } from './saves.ts';
import { type StoredRun, replays, storedRunSchema } from './stored-run.ts';

const verifyById = (run: StoredRun, key: string) => replays(run, key === run.id);

const verifyBest = (run: StoredRun, key: string) =>
  replays(run, key === setupKey(run.setup) && setsRecords(run.facts));

const bestsBackup: RunTable<Best> = {
  runOf: ({ run }) => run,
  ...backupOf(bests, betterBest),
  verify: ({ run }, key) => verifyBest(run, key),
};

const quickestBackup: RunTable<StoredRun> = {
  runOf: (run) => run,
  ...backupOf(quickest, (mine, theirs) => (outdoes(theirs, mine) ? theirs : mine)),
  // A win that names no time is held to one that no run can have.
  verify: (run, key) => verifyBest({ timeMs: 0, ...run }, key),
};

const recentBackup: RunTable<StoredRun> = {
  runOf: (run) => run,
  ...recentRuns,
  read: (store) => store.all(recentRuns),
  verify: verifyById,
  async merge(store, runs) {
    for (const [id, run] of runs) if (!(await store.get(recentRuns, id))) store.put(recentRuns, id, run);
    await trimRecentRuns(store);
  },
};

/** Format 1 did not mark a run as finished, so the finished ones are searched for it. */
const unfinishedBackup: BackupTable<StoredRun> = {
  name: 'unfinished',
  schema: storedRunSchema,
  verify: verifyById,
  mergesLast: true,
  async merge(store, runs, others = []) {
    if (runs.size === 0) return;
    const finished = await finishedRuns(store, others);
    for (const run of runs.values())
      if (!finished.some((other) => continues(other, run))) await adoptRun(store, runKind, run);
  },
};

/** Recovers saves that format 1 could not parse. Those that hold their pages failed to replay, and stay set aside. */
const setAsideSavesBackup: BackupTable = {
  name: oldSaves.name,
  schema: v.pipe(
    v.looseObject({ pages: v.optional(v.never()) }),
    v.check((save) => v.is(oldSaves.schema, save)),
  ),
  async merge(store, saves) {
    for (const [key, save] of saves) store.put(oldSaves, key, v.parse(oldSaves.schema, save));
  },
};

const byDevice = (table: Table<Totals>) =>
  backupOf(table, (mine, theirs) => combineTotals(mine, theirs, Math.max));

export const tables: readonly BackupTable[] = [
  bestsBackup,
  quickestBackup,
  recentBackup,
  unfinishedBackup,
  setAsideSavesBackup,
  byDevice(totals),
  byDevice(peacefulTotals),
  backupOf(achievements, Math.min),
];
