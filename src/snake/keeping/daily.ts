/** Each day's best run, and the streak that they make. */
import * as v from 'valibot';
import type { Table, Transaction } from '../../platform/transaction.ts';
import { type Ledger, ledgerOf } from '../../shell/backup/ledger.ts';
import { dailySetup } from '../content/daily.ts';
import { addDays, isDate, localDate } from '../content/dates.ts';
import { setsRecords } from '../play/facts.ts';
import { type Setup, setupKey } from '../rules/setup.ts';
import { type KeptRun, keptRunSchema, replays } from './kept-run.ts';
import { beats } from './records.ts';

const daySchema = v.object({
  run: keptRunSchema,
  /** Some finished run of this board, not always the best, began on its own date. */
  onTheDay: v.boolean(),
});

type Day = v.InferOutput<typeof daySchema>;
export type Days = ReadonlyMap<string, Day>;

/** By date. */
export const dailies: Table<Day> = { name: 'daily', schema: daySchema };
/** By the date of a board, the date on which its unfinished run began. */
const beginnings: Table<string> = { name: 'daily-begun', schema: v.string() };

const betterDay = (mine: Day, theirs: Day): Day => ({
  run: beats(theirs.run, mine.run) ? theirs.run : mine.run,
  onTheDay: mine.onTheDay || theirs.onTheDay,
});

function isBoardOf(date: string, setup: Setup): boolean {
  const daily = dailySetup(date);
  return setup.seed === daily.seed && setupKey(setup) === setupKey(daily);
}

export const dailyLedger: Ledger<Day> = {
  ...ledgerOf(dailies, betterDay),
  isTrue: ({ run }, date) =>
    replays(run, isDate(date) && isBoardOf(date, run.setup) && setsRecords(run.facts)),
};

export const noteBeginning = (store: Transaction, date: string, today: string) =>
  store.put(beginnings, date, today);

export async function keepDailyRun(store: Transaction, date: string, run: KeptRun): Promise<void> {
  // A run that came unfinished in a backup has no note, so it is taken to have had no pause.
  const began = (await store.get(beginnings, date)) ?? localDate(run.at - run.facts.elapsedMs);
  store.delete(beginnings, date);
  await dailyLedger.merge(store, new Map([[date, { run, onTheDay: began === date }]]));
}

function streakEndingOn(days: Days, date: string): number {
  let length = 0;
  while (days.get(addDays(date, -length))?.onTheDay) length++;
  return length;
}

/** Yesterday's streak stands until today is over. */
export const streakOf = (days: Days, today: string) =>
  streakEndingOn(days, today) || streakEndingOn(days, addDays(today, -1));

export const longestStreak = (days: Days) =>
  [...days.keys()]
    .filter((date) => isDate(date) && !days.get(addDays(date, 1))?.onTheDay)
    .reduce((longest, date) => Math.max(longest, streakEndingOn(days, date)), 0);
