import * as v from 'valibot';
import { whole } from '../../platform/schemas.ts';
import type { Table, Transaction } from '../../platform/transaction.ts';
import { DIFFICULTY_NAMES, HERO_NAMES, SEEDS, tally } from './schema.ts';

const saveSchema = v.object({
  stage: v.picklist(['yard', '1', '2', '3']),
  hero: v.picklist(HERO_NAMES),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  seed: whole(SEEDS),
  /** The rules bring each figure within today's limits. */
  checkpoint: v.object({ place: tally, lives: tally, score: tally, hp: tally, spirit: tally, ticks: tally }),
  savedAt: tally,
});
export type Save = v.InferOutput<typeof saveSchema>;

/** By the link that began the campaign, whichever stage it has reached. */
export const saves: Table<Save> = { name: 'brawlerSave', schema: saveSchema };

/** The latest first. Practice is not worth coming back to. */
export async function listSaves(store: Transaction): Promise<[link: string, save: Save][]> {
  return [...(await store.all(saves, '#/brawler?'))]
    .filter(([, { stage }]) => stage !== 'yard')
    .toSorted(([, a], [, b]) => b.savedAt - a.savedAt);
}
