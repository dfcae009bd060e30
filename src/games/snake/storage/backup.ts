import * as v from 'valibot';
import type { Table } from '../../../platform/transaction.ts';
import { type Ledger, ledgerOf } from '../../../shell/backup/table.ts';
import { dailies, dailyLedger } from '../daily/storage.ts';
import { levelLedger } from '../editor/storage/levels.ts';
import { journeyLedger } from '../journey/storage.ts';
import { setupKey } from '../rules/setup.ts';
import { setsRecords } from '../run/stats.ts';
import {
  type Best,
  type Totals,
  awards,
  peacefulTotals,
  bests,
  betterBest,
  combineTotals,
  recentRuns,
  totals,
  trimRecentRuns,
} from './records.ts';
import { adoptRun, continues, oldSaves } from './saves-format-1.ts';
import { runKind } from './saves.ts';
import { type KeptRun, keptRunSchema, replays } from './stored-run.ts';

const isFiledById = (run: KeptRun, key: string) => replays(run, key === run.id);

const bestLedger: Ledger<Best> = {
  ...ledgerOf(bests, betterBest),
  isTrue: ({ run }, key) => replays(run, key === setupKey(run.setup) && setsRecords(run.facts)),
};

const recentLedger: Ledger<KeptRun> = {
  ...recentRuns,
  read: (store) => store.all(recentRuns),
  isTrue: isFiledById,
  async merge(store, runs) {
    for (const [id, run] of runs) if (!(await store.get(recentRuns, id))) store.put(recentRuns, id, run);
    await trimRecentRuns(store);
  },
};

/** Format 1 did not mark a run as finished, so the finished ones are searched for it. */
const unfinishedLedger: Ledger<KeptRun> = {
  name: 'unfinished',
  schema: keptRunSchema,
  isTrue: isFiledById,
  async merge(store, runs) {
    if (runs.size === 0) return;
    const records = await Promise.all([store.all(bests), store.all(dailies), store.all(journeyLedger)]);
    const finished = [
      ...(await store.all(recentRuns)).values(),
      ...records.flatMap((table) => [...table.values()].map(({ run }) => run)),
    ];
    for (const run of runs.values())
      if (!finished.some((other) => continues(other, run))) await adoptRun(store, runKind, run);
  },
};

/** For a save that format 1 set aside. One with its pages in it did not play through, and stays there. */
const setAsideSaveLedger: Ledger = {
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
  ledgerOf(table, (mine, theirs) => combineTotals(mine, theirs, Math.max));

export const SNAKE_LEDGERS: readonly Ledger[] = [
  bestLedger,
  journeyLedger,
  dailyLedger,
  levelLedger,
  recentLedger,
  unfinishedLedger,
  setAsideSaveLedger,
  byDevice(totals),
  byDevice(peacefulTotals),
  ledgerOf(awards, Math.min),
];
