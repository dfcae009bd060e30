/** A checkpoint as it is stored, in today's form and in the first. */
import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { Checkpoint } from '../rules/checkpoint.ts';
import { GRADED_BLOWS } from '../rules/grade.ts';
import { BOON_NAMES, type StageName } from '../rules/state.ts';
import { largeCount } from './records.ts';

/** Far beyond any game of Survival. */
const MOST_WAVES = 10_000;

const counts = { lives: largeCount, score: largeCount, ticks: largeCount };
const heroFields = { hp: largeCount, spirit: largeCount };

/** The rules bring each figure within today's limits. */
export const checkpointSchema = v.strictObject({
  lock: whole({ max: MOST_WAVES }),
  ...counts,
  heroes: v.array(v.strictObject(heroFields)),
  tally: v.strictObject({ ticks: largeCount, damage: largeCount, blows: v.array(v.picklist(GRADED_BLOWS)) }),
  boons: v.optional(v.pipe(v.array(v.picklist(BOON_NAMES)), v.maxLength(MOST_WAVES))),
});

/** `place` was an index into the list of all the stage's foes. */
export const firstCheckpointSchema = v.strictObject({ place: largeCount, ...counts, ...heroFields });
type FirstCheckpoint = v.InferOutput<typeof firstCheckpointSchema>;

/** Where each lock began in those lists. */
const FIRST_LOCK_PLACES: Partial<Record<StageName, readonly number[]>> = {
  1: [3, 12, 24, 37],
  2: [3, 14, 27, 41],
  3: [2, 15, 30, 46],
};

/** Nothing was tallied then, so each lock passed counts as fair play, and gives no top grade away. */
const TALLY_A_LOCK = { ticks: 3000, damage: 25 } as const;

export function checkpointFrom(stored: Checkpoint | FirstCheckpoint, stage: StageName): Checkpoint {
  if ('lock' in stored) return stored;
  const { place, hp, spirit, lives, score, ticks } = stored;
  const lock = FIRST_LOCK_PLACES[stage]?.filter((first) => first <= place).length ?? 0;
  const tally = { ticks: lock * TALLY_A_LOCK.ticks, damage: lock * TALLY_A_LOCK.damage, blows: [] };
  return { lock, lives, score, ticks, heroes: [{ hp, spirit }], tally };
}
