import { write } from '../../../platform/database.ts';
import { StorageError } from '../../../platform/storage.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import { type Save, setSaveAside } from '../../../shell/saves/saved-games.ts';
import { saveWords } from '../../../shell/saves/words.ts';
import { notify } from '../../../shell/ui/notices.ts';
import type { RunRecord } from '../rules/record.ts';
import type { RunState } from '../run/run.ts';
import { findCheckpoint } from '../storage/checkpoints.ts';
import { type SavedRunState, runKind } from '../storage/saves.ts';
import { restore } from '../storage/stored-run.ts';

/** The save that each resumed record came from. */
export const resumedFrom = new WeakMap<RunRecord, Save<SavedRunState>>();

/** The newest unfinished run of a link. One that no longer plays through is set aside. */
export async function resume(link: string, left: AbortSignal): Promise<RunState | undefined> {
  const save = await findSave(runKind, link).catch((error: unknown) => {
    // Snake must play even on broken storage, and a new run overwrites nothing.
    if (!(error instanceof StorageError)) throw error;
    notify(saveWords.unread);
  });
  if (!save) return undefined;
  const [{ withProgress }, work] = await Promise.all([
    import('../../../shell/ui/progress.tsx'),
    restore({ ...save.state, pages: save.pages }, findCheckpoint),
  ]);
  const state = await withProgress(work, left);
  if (state) resumedFrom.set(state.record, save);
  else await write((store) => setSaveAside(store, save));
  return state;
}
