/** An unfinished puzzle, as a saved game. */
import * as v from 'valibot';
import { whole } from '../../../../platform/schemas.ts';
import type { GameKind } from '../../../../shell/saves/saved-games.ts';
import { setupSchema } from '../../storage/setup-schema.ts';

const stateSchema = v.strictObject({
  setup: setupSchema,
  par: whole(),
  /** Its place in the log, which is in the pages. */
  cursor: whole(),
  /** For lists. */
  moves: whole(),
  /** Every move, Undo, Redo and Restart raises it. */
  changes: whole(),
  begunOn: v.string(),
  isPractice: v.boolean(),
});
export type SavedPuzzle = v.InferOutput<typeof stateSchema>;

export const kind: GameKind<SavedPuzzle> = {
  name: 'puzzle',
  schema: stateSchema,
  progressOf: ({ changes }) => String(changes),
  verify: async (save) => (await import('./saved-log.ts')).verifySave(save),
};
