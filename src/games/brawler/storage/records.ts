import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import type { Difficulty, HeroKind } from '../rules/state.ts';

/** Far beyond any campaign, and still safe to show as a number, a time or a date. */
export const largeCount = whole({ max: 1e13 });

/** The highest score and the quickest whole campaign, which need not be the same one. */
const bestSchema = v.object({ score: largeCount, ticks: v.optional(largeCount) });
export type Best = v.InferOutput<typeof bestSchema>;

export const records: Table<Best> = { name: 'brawlerRecord', schema: bestSchema };

export const recordKey = ({ hero, difficulty }: { hero: HeroKind; difficulty: Difficulty }) =>
  `${hero} ${difficulty}`;

export function bestOfBoth(mine: Best, theirs: Best): Best {
  const score = Math.max(mine.score, theirs.score);
  const ticks = Math.min(mine.ticks ?? Infinity, theirs.ticks ?? Infinity);
  return ticks === Infinity ? { score } : { score, ticks };
}

/** Gives which of the two records the result has beaten. */
export async function saveResult(store: Transaction, key: string, result: Best) {
  const before = (await store.get(records, key)) ?? { score: 0 };
  const after = bestOfBoth(before, result);
  store.put(records, key, after);
  return { score: after.score !== before.score, time: after.ticks !== before.ticks };
}
