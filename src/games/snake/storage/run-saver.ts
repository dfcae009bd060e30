import { localDate } from '../../../platform/dates.ts';
import type { Save } from '../../../shell/saves/saved-games.ts';
import { Saver } from '../../../shell/saves/saver.ts';
import type { Take } from '../run/run.ts';
import { type RunState, runKind } from './saves.ts';
import { pagesOf, summaryOf } from './stored-run.ts';

/** Made as a run goes into play. */
export class RunSaver extends Saver<RunState> {
  readonly begunOn: string;

  constructor(
    take: Take,
    link: string,
    pilot: () => RunState['pilot'] = () => undefined,
    from?: Save<RunState>,
  ) {
    const begunOn = from?.state.begunOn ?? localDate();
    let pages = from?.pages;
    const snapshot = () => ({
      state: { ...summaryOf(take), begunOn, pilot: pilot() },
      pages: (pages = pagesOf(take.record, pages)),
    });
    super(runKind, link, snapshot, from);
    this.begunOn = begunOn;
  }
}
