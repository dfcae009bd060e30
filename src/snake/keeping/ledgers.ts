import { type Ledger, ledgerOf } from '../../shell/backup/ledger.ts';
import { newId } from '../../shell/saves/version.ts';
import { setsRecords } from '../play/facts.ts';
import { setupKey } from '../rules/setup.ts';
import { dailyLedger } from './daily.ts';
import { journeyLedger } from './journey.ts';
import { type KeptRun, keptRunSchema, replays } from './kept-run.ts';
import { levelLedger } from './levels.ts';
import {
  type Best,
  awards,
  bests,
  betterBest,
  combineTotals,
  recentRuns,
  totals,
  trimRecentRuns,
} from './records.ts';
import { dropSave, listSaves, storedMark, withPages, writeSave } from './saves.ts';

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
    for (const [id, run] of runs) store.put(recentRuns, id, run);
    await trimRecentRuns(store);
  },
};

const unfinishedLedger: Ledger<KeptRun> = {
  name: 'unfinished',
  schema: keptRunSchema,
  async read(store) {
    const saves = await Promise.all((await listSaves(store)).map((save) => withPages(store, save)));
    return new Map(saves.map(({ writer: _, ...run }) => [run.id, run]));
  },
  isTrue: isFiledById,
  async merge(store, runs) {
    for (const { pages, ...summary } of runs.values()) {
      if (((await storedMark(store, summary))?.steps ?? -1) >= summary.steps) continue;
      await dropSave(store, summary);
      writeSave(store, { save: { ...summary, writer: newId() }, firstPage: 0, pages });
    }
  },
};

export const SNAKE_LEDGERS: readonly Ledger[] = [
  bestLedger,
  journeyLedger,
  dailyLedger,
  levelLedger,
  recentLedger,
  unfinishedLedger,
  ledgerOf(totals, (mine, theirs) => combineTotals(mine, theirs, Math.max)),
  ledgerOf(awards, Math.min),
];
