/** The best win of each Journey level, from which its stars are worked out. */
import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { backupOf } from '../../../shell/backup/table.ts';
import { setupKey } from '../rules/setup.ts';
import { setsRecords } from '../run/stats.ts';
import { starsForSteps } from '../setups/level.ts';
import type { RunTable } from '../storage/records.ts';
import { type StoredRun, replays, storedRunSchema } from '../storage/stored-run.ts';
import { type Earned, JOURNEY_LEVELS, type JourneyLevel } from './levels.ts';

/** A win carries the thresholds that it was played for, so that it keeps its stars if its level is redrawn. */
const winSchema = v.object({
  id: v.string(),
  run: storedRunSchema,
  starSteps: v.strictTuple([whole(), whole()]),
});
type Win = v.InferOutput<typeof winSchema>;

/** By the level's id. */
const wins: Table<Win> = { name: 'journey', schema: winSchema };

/** The level as it is today, if that is what was played. */
function levelPlayed({ id, run: { setup } }: Win) {
  const level = JOURNEY_LEVELS.find((entry) => entry.id === id)?.level;
  return level?.setup.seed === setup.seed && setupKey(level.setup) === setupKey(setup) ? level : undefined;
}

function starsOfWin(win: Win): number {
  const { run, starSteps } = win;
  return starsForSteps(levelPlayed(win) ?? { name: win.id, setup: run.setup, starSteps }, run.steps);
}

/** More stars, then today's drawing, then fewer steps. */
function betterWin(mine: Win, theirs: Win): Win {
  const lead =
    starsOfWin(theirs) - starsOfWin(mine) ||
    Number(!!levelPlayed(theirs)) - Number(!!levelPlayed(mine)) ||
    mine.run.steps - theirs.run.steps;
  return lead > 0 ? theirs : mine;
}

export const journeyBackup: RunTable<Win> = {
  runOf: ({ run }) => run,
  ...backupOf(wins, betterWin),
  verify: ({ id, run }, key) =>
    replays(run, key === id && setsRecords(run.facts), ({ end }) => end === 'won'),
};

export const tables = [journeyBackup];

export const saveWin = (store: Transaction, { id, level }: JourneyLevel, run: StoredRun) =>
  journeyBackup.merge(store, new Map([[id, { id, run, starSteps: [...level.starSteps] }]]));

export async function readEarned(store: Transaction): Promise<Earned> {
  return new Map([...(await store.all(wins))].map(([id, win]) => [id, starsOfWin(win)]));
}
