/** Each day's best run, and the streak that they make. */
import * as v from 'valibot';
import { isDate } from '../../../platform/dates.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { backupOf } from '../../../shell/backup/table.ts';
import { type Setup, setupKey } from '../rules/setup.ts';
import { setsRecords } from '../run/stats.ts';
import { type RunTable, beats } from '../storage/records.ts';
import { type StoredRun, replays, storedRunSchema } from '../storage/stored-run.ts';
import { dailySetup } from './setup.ts';

const daySchema = v.object({
  run: storedRunSchema,
  /** Some finished run of this board, not always the best, began on its own date. */
  onTheDay: v.boolean(),
});

type Day = v.InferOutput<typeof daySchema>;
export type Days = ReadonlyMap<string, Day>;

/** By date. */
export const dailies: Table<Day> = { name: 'daily', schema: daySchema };

const betterDay = (mine: Day, theirs: Day): Day => ({
  run: beats(theirs.run, mine.run) ? theirs.run : mine.run,
  onTheDay: mine.onTheDay || theirs.onTheDay,
});

function isBoardOf(date: string, setup: Setup): boolean {
  const daily = dailySetup(date);
  return setup.seed === daily.seed && setupKey(setup) === setupKey(daily);
}

export const dailyBackup: RunTable<Day> = {
  runOf: ({ run }) => run,
  ...backupOf(dailies, betterDay),
  verify: ({ run }, date) =>
    replays(run, isDate(date) && isBoardOf(date, run.setup) && setsRecords(run.facts)),
};

export const tables = [dailyBackup];

export const saveDailyRun = (store: Transaction, date: string, run: StoredRun, begunOn: string) =>
  dailyBackup.merge(store, new Map([[date, { run, onTheDay: begunOn === date }]]));
