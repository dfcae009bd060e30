/** The best win of each Journey level, from which its stars are worked out, and the levels passed by rewinding. */
import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { backupOf } from '../../../shell/backup/table.ts';
import type { Game } from '../rules/game.ts';
import { setsRecords } from '../run/stats.ts';
import { starsForSteps } from '../setups/level.ts';
import type { RunTable } from '../storage/records.ts';
import { type StoredRun, replays, storedRunSchema } from '../storage/stored-run.ts';
import { isSameDrawing } from './earlier-drawings.ts';
import { type Earned, JOURNEY_LEVELS, type JourneyLevel } from './levels.ts';

const passSchema = v.object({ id: v.string(), run: storedRunSchema });
/** A win carries the thresholds that it was played for, so that it keeps its stars if its level changes. */
const winSchema = v.object({ ...passSchema.entries, starSteps: v.strictTuple([whole(), whole()]) });
type Pass = v.InferOutput<typeof passSchema>;
type Win = v.InferOutput<typeof winSchema>;

/** By the level's id. */
const wins: Table<Win> = { name: 'journey', schema: winSchema };
/** Rewound wins, by the level's id. Kept among the wins, they would count for stars in a tab of an older release. */
const passes: Table<Pass> = { name: 'journeyPass', schema: passSchema };

/** The level as it is today, if that is what was played. */
function levelPlayed({ id, run }: Win) {
  const level = JOURNEY_LEVELS.find((entry) => entry.id === id)?.level;
  return level && isSameDrawing(level.setup, run.setup) ? level : undefined;
}

/** The better of its rating when it was won and its rating today. */
function starsOfWin(win: Win): number {
  const { run, starSteps } = win;
  const asPlayed = { name: win.id, setup: run.setup, starSteps };
  return Math.max(starsForSteps(asPlayed, run.steps), starsForSteps(levelPlayed(win) ?? asPlayed, run.steps));
}

/** More stars, then today's drawing, then fewer steps. */
function betterWin(mine: Win, theirs: Win): Win {
  const lead =
    starsOfWin(theirs) - starsOfWin(mine) ||
    Number(!!levelPlayed(theirs)) - Number(!!levelPlayed(mine)) ||
    mine.run.steps - theirs.run.steps;
  return lead > 0 ? theirs : mine;
}

const isWon = ({ end }: Game) => end === 'won';

export const journeyBackup: RunTable<Win> = {
  runOf: ({ run }) => run,
  ...backupOf(wins, betterWin),
  verify: ({ id, run }, key) => replays(run, key === id && setsRecords(run.facts), isWon),
};

export const passesBackup: RunTable<Pass> = {
  runOf: ({ run }) => run,
  ...backupOf(passes, (mine) => mine),
  verify: ({ id, run }, key) => replays(run, key === id && !run.facts.assisted, isWon),
};

export const tables = [journeyBackup, passesBackup];

export const saveWin = (store: Transaction, { id, level }: JourneyLevel, run: StoredRun) =>
  journeyBackup.merge(store, new Map([[id, { id, run, starSteps: [...level.starSteps] }]]));

export const savePass = (store: Transaction, { id }: JourneyLevel, run: StoredRun) =>
  passesBackup.merge(store, new Map([[id, { id, run }]]));

/** A level that has only been passed has no stars. */
export async function readEarned(store: Transaction): Promise<Earned> {
  return new Map([
    ...[...(await store.all(passes)).keys()].map((id) => [id, 0] as const),
    ...[...(await store.all(wins))].map(([id, win]) => [id, starsOfWin(win)] as const),
  ]);
}

/** The steps of each win that is kept, by its level's id. */
export async function readBestSteps(store: Transaction): Promise<ReadonlyMap<string, number>> {
  return new Map([...(await store.all(wins))].map(([id, { run }]) => [id, run.steps]));
}
