import { writeOrFail } from '../../../platform/database.ts';
import { withProgress } from '../../../shell/progress.tsx';
import { restore } from '../../keeping/kept-run.ts';
import { type Save, listSaves, setSaveAside, withPages } from '../../keeping/saves.ts';
import type { Take } from '../../play/run.ts';
import type { RunRecord } from '../../rules/record.ts';

/** The save that each resumed record came from. */
export const resumedFrom = new WeakMap<RunRecord, Save>();

/** The newest unfinished run of a link. One that no longer plays through is set aside. */
export async function resume(link: string, left: AbortSignal): Promise<Take | undefined> {
  const kept = await writeOrFail(async (store) => {
    const [save] = await listSaves(store, link);
    return save && withPages(store, save);
  });
  if (!kept) return undefined;
  const take = await withProgress(await restore(kept), left);
  if (take) resumedFrom.set(take.record, kept);
  else await writeOrFail((store) => setSaveAside(store, kept));
  return take;
}
