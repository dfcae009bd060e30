/** How each match that a person played in came out. */
import * as v from 'valibot';
import { timeSchema, whole } from '../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { backupOf } from '../../../shell/backup/table.ts';
import { newId } from '../../../shell/saves/version.ts';
import { DUEL_RULE_NAMES } from './link.ts';
import { type Duel, matchWinner } from './rounds.ts';
import { seatsSchema } from './saves.ts';
import { humansOf } from './seating.ts';

const resultSchema = v.pipe(
  v.object({
    at: timeSchema,
    rules: v.picklist(DUEL_RULE_NAMES),
    seats: seatsSchema,
    wins: v.array(whole()),
  }),
  v.check(({ seats, wins }) => wins.length === seats.length),
);
export type DuelResult = v.InferOutput<typeof resultSchema>;

/** Each under an id of its own, so that importing one backup twice counts nothing twice. */
const results: Table<DuelResult> = { name: 'duelResult', schema: resultSchema };

export const tables = [backupOf(results, (mine) => mine)];

export async function saveDuelResult(
  store: Transaction,
  { rules, seats }: Duel,
  wins: number[],
): Promise<void> {
  if (seats.includes('human'))
    store.put(results, newId(), { at: Date.now(), rules, seats: [...seats], wins });
}

/** The newest first. */
export const readDuelResults = async (store: Transaction) =>
  [...(await store.all(results)).values()].toSorted((a, b) => b.at - a.at);

/** Matches of one person against bots, and how many of them the person won. */
export function againstBots(all: readonly DuelResult[]): { played: number; won: number } {
  const alone = all.filter(({ seats }) => humansOf(seats).length === 1);
  const won = alone.filter(({ seats, wins }) => matchWinner(wins) === seats.indexOf('human'));
  return { played: alone.length, won: won.length };
}
