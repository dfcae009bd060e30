import { write } from '../../../platform/database.ts';
import { StorageError } from '../../../platform/storage.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import { type Save, setSaveAside } from '../../../shell/saves/saved-games.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import { notify } from '../../../shell/ui/notices.ts';
import type { RunRecord } from '../rules/record.ts';
import type { Take } from '../run/run.ts';
import { type RunState, runKind } from '../storage/saves.ts';
import { restore } from '../storage/stored-run.ts';

/** The save that each resumed record came from. */
export const resumedFrom = new WeakMap<RunRecord, Save<RunState>>();

/** The newest unfinished run of a link. One that no longer plays through is set aside. */
export async function resume(link: string, left: AbortSignal): Promise<Take | undefined> {
  const save = await findSave(runKind, link).catch((error: unknown) => {
    // Snake must play even on broken storage, and a new run overwrites nothing.
    if (!(error instanceof StorageError)) throw error;
    notify(keepingWords.storage.unread);
  });
  if (!save) return undefined;
  const [{ withProgress }, work] = await Promise.all([
    import('../../../shell/ui/progress.tsx'),
    restore({ ...save.state, pages: save.pages }),
  ]);
  const take = await withProgress(work, left);
  if (take) resumedFrom.set(take.record, save);
  else await write((store) => setSaveAside(store, save));
  return take;
}
