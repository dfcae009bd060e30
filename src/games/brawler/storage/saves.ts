/** An unfinished campaign, as a saved game. */
import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import type { BackupTable } from '../../../shell/backup/table.ts';
import type { GameKind, Snapshot } from '../../../shell/saves/saved-games.ts';
import { adoptUnversioned, idFrom } from '../../../shell/saves/unversioned.ts';
import { DIFFICULTY_NAMES, HERO_NAMES, PARTNER_NAMES, STAGE_NAMES } from '../rules/state.ts';
import { checkpointSchema, firstCheckpointSchema } from './checkpoints.ts';
import { largeCount } from './records.ts';

export const SEEDS = { min: 0, max: 2 ** 32 - 1 };

const anyCheckpointSchema = v.union([checkpointSchema, firstCheckpointSchema]);

const placeFields = {
  stage: v.picklist(STAGE_NAMES),
  hero: v.picklist(HERO_NAMES),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  seed: whole(SEEDS),
};

const stateSchema = v.strictObject({
  ...placeFields,
  partner: v.optional(v.picklist(PARTNER_NAMES)),
  checkpoint: anyCheckpointSchema,
  /**
   * The fight in progress: where it began, and where the inputs in the save's pages lead. If other rules
   * take them somewhere else, the checkpoint stands.
   */
  fight: v.optional(
    v.strictObject({
      from: anyCheckpointSchema,
      ticks: largeCount,
      score: largeCount,
      fingerprint: v.string(),
    }),
  ),
});
export type CampaignState = v.InferOutput<typeof stateSchema>;

export const campaignKind: GameKind<CampaignState> = {
  name: 'campaign',
  schema: stateSchema,
  progressOf: ({ stage, checkpoint, fight }) => `${stage} ${checkpoint.ticks} ${fight?.ticks}`,
  async upgrade(store) {
    const saves = await store.all(format1Backup);
    await format1Backup.merge(store, saves);
    for (const link of saves.keys()) store.delete(format1Backup, link);
  },
};

const format1Schema = v.object({ ...placeFields, checkpoint: firstCheckpointSchema, savedAt: largeCount });

/** A campaign's clock runs on through every stage and defeat, so it tells which checkpoint is the later. */
const continues = ({ state: later }: Snapshot<CampaignState>, { state: earlier }: Snapshot<CampaignState>) =>
  later.stage >= earlier.stage && later.checkpoint.ticks >= earlier.checkpoint.ticks;

/** Format 1 kept a checkpoint by the link that began its campaign. */
export const format1Backup: BackupTable<v.InferOutput<typeof format1Schema>> = {
  name: 'brawlerSave',
  schema: format1Schema,
  async merge(store, saves) {
    for (const [link, { savedAt, ...state }] of saves) {
      if (state.stage === 'yard' || !link.startsWith('#/brawler?')) continue;
      const save = { id: idFrom([link, state.seed]), link, at: savedAt, state, pages: [] };
      await adoptUnversioned(store, campaignKind, save, continues);
    }
  },
};
