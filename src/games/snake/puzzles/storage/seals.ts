/** The best solution of each puzzle, and the days on which a hint was taken. */
import * as v from 'valibot';
import { whole } from '../../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../../platform/transaction.ts';
import { backupOf } from '../../../../shell/backup/table.ts';
import { setsRecords } from '../../run/stats.ts';
import type { RunTable } from '../../storage/records.ts';
import { recordOf, replays, storedRunSchema } from '../../storage/stored-run.ts';

const sealSchema = v.object({
  run: storedRunSchema,
  /** As it was when played, so that a puzzle that is redrawn takes nothing back. */
  par: whole(),
  isGold: v.boolean(),
  /** A daily puzzle was begun or solved on its own date. */
  onTheDay: v.boolean(),
});

export type Seal = v.InferOutput<typeof sealSchema>;
export type Seals = ReadonlyMap<string, Seal>;

/** Begins the key of a puzzle that a player drew. */
export const DRAWN = 'drawn ';

/** By `pack/id`, by date, or by `DRAWN` and a setup's key. */
export const seals: Table<Seal> = { name: 'puzzleSeal', schema: sealSchema };
export const hints: Table<true> = { name: 'puzzleHint', schema: v.literal(true) };

export const goldsAmong = (held: Iterable<Seal>) => [...held].filter(({ isGold }) => isGold).length;

export const hintKey = (link: string, date: string) => `${link} ${date}`;

/** Each move is one turn of the record. A fall takes steps, but no turn. */
export const movesOf = ({ run }: Seal) => recordOf(run)?.turns.length ?? Infinity;

function betterSeal(mine: Seal, theirs: Seal): Seal {
  const lead = Number(theirs.isGold) - Number(mine.isGold) || movesOf(mine) - movesOf(theirs);
  return { ...(lead > 0 ? theirs : mine), onTheDay: mine.onTheDay || theirs.onTheDay };
}

const sealBackup: RunTable<Seal> = {
  runOf: ({ run }) => run,
  ...backupOf(seals, betterSeal),
  verify: (seal) =>
    replays(
      seal.run,
      setsRecords(seal.run.facts) && (!seal.isGold || movesOf(seal) <= seal.par),
      ({ end }) => end === 'won',
    ),
};

export const tables = [sealBackup, backupOf(hints, (mine) => mine)];

export const saveSeal = (store: Transaction, key: string, seal: Seal) =>
  sealBackup.merge(store, new Map([[key, seal]]));
