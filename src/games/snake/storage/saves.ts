/** An unfinished run, as a saved game. */
import * as v from 'valibot';
import type { GameKind } from '../../../shell/saves/saved-games.ts';
import { keepCheckpoint } from './checkpoints.ts';
import { upgradeSaves } from './saves-format-1.ts';
import { replays, runFields } from './stored-run.ts';

const stateSchema = v.strictObject({
  ...runFields,
  /** The date of the first move, on the player's calendar. */
  begunOn: v.string(),
  /** The bot at the controls. */
  pilot: v.optional(v.picklist(['on', 'greedy'])),
});
export type SavedRunState = v.InferOutput<typeof stateSchema>;

export const runKind: GameKind<SavedRunState> = {
  name: 'run',
  schema: stateSchema,
  progressOf: ({ steps, pilot }) => `${steps} ${pilot}`,
  verify: ({ state, pages }) =>
    replays({ ...state, pages }, true, (game, record) => {
      void keepCheckpoint({ record, game });
      return true;
    }),
  upgrade: (store) => upgradeSaves(store, runKind),
};
