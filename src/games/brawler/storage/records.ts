import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { Table, Transaction } from '../../../platform/transaction.ts';
import { GRADES } from '../rules/grade.ts';
import { type Difficulty, type HeroKind, type Partner, STAGE_NAMES, type StageName } from '../rules/state.ts';

/** Far beyond any campaign, and still safe to show as a number, a time or a date. */
export const largeCount = whole({ max: 1e13 });

/** Each is the best of its kind, and they need not come from one game. */
const bestSchema = v.object({
  score: largeCount,
  /** The quickest whole campaign. */
  ticks: v.optional(largeCount),
  /** The furthest wave of Survival that was reached. */
  wave: v.optional(largeCount),
  grades: v.optional(v.record(v.picklist(STAGE_NAMES), v.picklist(GRADES))),
});
export type Best = v.InferOutput<typeof bestSchema>;

export const records: Table<Best> = { name: 'brawlerRecord', schema: bestSchema };

interface Game {
  readonly hero: HeroKind;
  readonly difficulty: Difficulty;
  readonly partner?: Partner;
  readonly stage?: StageName;
}

/** Survival, and games with each kind of partner, have records of their own. */
export const recordKey = ({ hero, difficulty, partner, stage }: Game) =>
  [hero, difficulty, partner, stage === 'survival' && stage].filter(Boolean).join(' ');

export function bestOfBoth(mine: Best, theirs: Best): Best {
  const ticks = Math.min(mine.ticks ?? Infinity, theirs.ticks ?? Infinity);
  const wave = Math.max(mine.wave ?? 0, theirs.wave ?? 0);
  const grades = STAGE_NAMES.flatMap((stage) => {
    const grade = GRADES.find((each) => each === mine.grades?.[stage] || each === theirs.grades?.[stage]);
    return grade ? [[stage, grade] as const] : [];
  });
  return {
    score: Math.max(mine.score, theirs.score),
    ...(ticks < Infinity && { ticks }),
    ...(wave > 0 && { wave }),
    ...(grades.length > 0 && { grades: Object.fromEntries(grades) }),
  };
}

/** Gives which of the records the result has beaten. */
export async function saveResult(store: Transaction, key: string, result: Best) {
  const before = (await store.get(records, key)) ?? { score: 0 };
  const after = bestOfBoth(before, result);
  store.put(records, key, after);
  return {
    score: after.score !== before.score,
    time: after.ticks !== before.ticks,
    wave: after.wave !== before.wave,
    grade: STAGE_NAMES.some((stage) => after.grades?.[stage] !== before.grades?.[stage]),
  };
}
