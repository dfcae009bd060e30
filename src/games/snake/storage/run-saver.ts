import { localDate } from '../../../platform/dates.ts';
import type { Save } from '../../../shell/saves/saved-games.ts';
import { Saver } from '../../../shell/saves/saver.ts';
import type { RunState } from '../run/run.ts';
import { type SavedRunState, runKind } from './saves.ts';
import { pagesOf, summaryOf } from './stored-run.ts';

/** Made as a run goes into play. */
export class RunSaver extends Saver<SavedRunState> {
  readonly begunOn: string;

  constructor(
    state: RunState,
    link: string,
    pilot: () => SavedRunState['pilot'] = () => undefined,
    from?: Save<SavedRunState>,
  ) {
    const begunOn = from?.state.begunOn ?? localDate();
    let pages = from?.pages;
    const snapshot = () => ({
      state: { ...summaryOf(state), begunOn, pilot: pilot() },
      pages: (pages = pagesOf(state.record, pages)),
    });
    super(runKind, link, snapshot, from);
    this.begunOn = begunOn;
  }
}
