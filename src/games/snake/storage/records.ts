/** Finished runs in the database, and what they add up to. */
import * as v from 'valibot';
import { timeSchema, whole } from '../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import type { BackupTable } from '../../../shell/backup/table.ts';
import { newId, orderAfter } from '../../../shell/saves/version.ts';
import type { Game } from '../rules/game.ts';
import { hasTrait } from '../rules/modifiers.ts';
import { setupKey } from '../rules/setup.ts';
import { setsRecords } from '../run/stats.ts';
import { type RunSummary, type StoredRun, newestFirst, orderOf, storedRunSchema } from './stored-run.ts';

const MOST_RECENT_RUNS = 50;
/** About 2 MB. A few long runs by the autopilot could otherwise make a backup too large to export. */
const MOST_RECENT_PAGES = 1500;

const bestSchema = v.object({ run: storedRunSchema, splitsMs: v.array(timeSchema) });
const totalsSchema = v.object({ runs: whole(), foods: whole(), wins: whole(), ms: whole() });

export type Best = v.InferOutput<typeof bestSchema>;
export type Totals = v.InferOutput<typeof totalsSchema>;

/** By setup. A best holds its own copy of its run, so trimming the recent ones never costs one. */
export const bests: Table<Best> = { name: 'best', schema: bestSchema };
/** By setup: the quickest win of each that has a goal or a rival. */
export const quickest: Table<StoredRun> = { name: 'quickest', schema: storedRunSchema };
export const recentRuns: Table<StoredRun> = { name: 'recent', schema: storedRunSchema };
/** By device, so that importing one backup twice counts nothing twice. */
export const totals: Table<Totals> = { name: 'totals', schema: totalsSchema };
/** The part of `totals` that was played where nothing can be lost, and so earns nothing. */
export const peacefulTotals: Table<Totals> = { name: 'peacefulTotals', schema: totalsSchema };
/** When each achievement was earned. */
export const achievements: Table<number> = { name: 'award', schema: timeSchema };
const device: Table<string> = { name: 'device', schema: v.string() };

const NO_TOTALS: Totals = { runs: 0, foods: 0, wins: 0, ms: 0 };

/** The higher score, or the same one in fewer steps. */
export const beats = (a: Pick<RunSummary, 'score' | 'steps'>, b: typeof a) =>
  a.score > b.score || (a.score === b.score && a.steps < b.steps);

type Standing = Pick<StoredRun, 'score' | 'steps' | 'timeMs'>;

/** With a goal, any win outdoes a loss, and the quicker win the slower. */
export const outdoes = (a: Standing, b: Standing) =>
  (a.timeMs ?? b.timeMs) === undefined ? beats(a, b) : (a.timeMs ?? Infinity) < (b.timeMs ?? Infinity);

export function betterBest(mine: Best, theirs: Best): Best {
  const length = Math.max(mine.splitsMs.length, theirs.splitsMs.length);
  const splitsMs = Array.from({ length }, (_, split) =>
    Math.min(mine.splitsMs[split] ?? Infinity, theirs.splitsMs[split] ?? Infinity),
  );
  return { run: beats(theirs.run, mine.run) ? theirs.run : mine.run, splitsMs };
}

export function combineTotals(a: Totals, b: Totals, combine = (x: number, y: number) => x + y): Totals {
  return {
    runs: combine(a.runs, b.runs),
    foods: combine(a.foods, b.foods),
    wins: combine(a.wins, b.wins),
    ms: combine(a.ms, b.ms),
  };
}

export async function readTotals(store: Transaction, table = totals): Promise<Totals> {
  return [...(await store.all(table)).values()].reduce((sum, each) => combineTotals(sum, each), NO_TOTALS);
}

/** The newest always stays. */
export async function trimRecentRuns(store: Transaction): Promise<void> {
  let pages = 0;
  for (const [place, run] of newestFirst((await store.all(recentRuns)).values()).entries()) {
    const fits = place < MOST_RECENT_RUNS && pages + run.pages.length <= MOST_RECENT_PAGES;
    if (fits) pages += run.pages.length;
    else if (place > 0) store.delete(recentRuns, run.id);
  }
}

/** Gives whether the run beat the best for its setup: the quickest win, or until there is one, the best score. */
export async function saveFinishedRun(store: Transaction, run: StoredRun, game: Game): Promise<boolean> {
  const [newest] = newestFirst((await store.all(recentRuns)).values());
  const isClockBehind = newest && orderOf(newest) >= run.at;
  store.put(recentRuns, run.id, isClockBehind ? { ...run, order: orderAfter(orderOf(newest)) } : run);
  await trimRecentRuns(store);
  if (!setsRecords(run.facts)) return false;

  const more = { runs: 1, foods: game.eaten, wins: Number(game.end === 'won'), ms: run.facts.elapsedMs };
  const id = await deviceId(store);
  for (const table of hasTrait(run.setup.mods, 'cannotBeLost') ? [totals, peacefulTotals] : [totals])
    store.put(table, id, combineTotals((await store.get(table, id)) ?? NO_TOTALS, more));

  const key = setupKey(run.setup);
  const [before, now] = [await store.get(bests, key), { run, splitsMs: run.facts.splitsMs }];
  if (run.score > 0) store.put(bests, key, before ? betterBest(before, now) : now);

  const win = await store.get(quickest, key);
  if (run.timeMs === undefined) return !win && run.score > (before?.run.score ?? 0);
  const isQuickest = !win || outdoes(run, win);
  if (isQuickest) store.put(quickest, key, run);
  return isQuickest;
}

/** If this device's totals cannot be read, it counts on under a new name, so that neither count hides the other. */
async function deviceId(store: Transaction): Promise<string> {
  const known = await store.get(device, 'id');
  const id = known && (await store.get(totals, known)) ? known : newId();
  store.put(device, 'id', id);
  return id;
}

/** A table in which each entry holds a finished run. */
export interface RunTable<T> extends BackupTable<T> {
  runOf(entry: T): StoredRun;
}

/** Every finished run that any of these tables holds. */
export async function finishedRuns(store: Transaction, tables: readonly BackupTable[]): Promise<StoredRun[]> {
  const runs = tables
    .filter((table): table is RunTable<unknown> => 'runOf' in table)
    .map(async (table) => [...(await store.all(table)).values()].map((entry) => table.runOf(entry)));
  return (await Promise.all(runs)).flat();
}
