import { read } from '../../../platform/database.ts';
import { loadBackupTables } from '../../../shell/saves/backup.ts';
import type { Route } from '../../../shell/screen.ts';
import { whileClockIsOn } from '../play/clock/switch.ts';
import { load } from '../play/load.ts';
import { lastFinished, sharedRunOf } from '../play/run-actions.ts';
import { openTimeline } from '../play/watching/open-timeline.ts';
import { ReplaySession } from '../play/watching/replay-session.ts';
import { finishedRuns, recentRuns } from '../storage/records.ts';
import { type SharedRun, readRunCode } from '../storage/run-code.ts';
import type { StoredRun } from '../storage/stored-run.ts';
import { type OwnRun, runShowing } from './run-showing.tsx';

export { practiceRoute } from './practice-route.ts';

export const sharedRoute: Route = async ({ rest, left }) => openReplay(await readRunCode(rest), left);

export const ownRoute: Route = async ({ rest: id, left }) => {
  const isJustPlayed = lastFinished.peek()?.id === id;
  const stored = isJustPlayed ? lastFinished.peek() : await findRun(id);
  return openReplay(sharedRunOf(stored), left, { againLink: stored!.link, isJustPlayed });
};

/** A recent run is found at once. An older one may be any feature's record. */
async function findRun(id: string): Promise<StoredRun | undefined> {
  const recent = await read((store) => store.get(recentRuns, id));
  if (recent) return recent;
  const tables = await loadBackupTables();
  return (await read((store) => finishedRuns(store, tables))).find((run) => run.id === id);
}

async function openReplay(run: SharedRun, left: AbortSignal, own?: OwnRun): ReturnType<Route> {
  const [timeline, loaded] = await Promise.all([openTimeline(run.record, left), load(run.record.setup)]);
  return {
    screen() {
      const session = new ReplaySession(timeline, loaded, runShowing(run, timeline.last, own));
      session.onClose(whileClockIsOn({ playing: () => session.playback }));
      return session;
    },
  };
}
