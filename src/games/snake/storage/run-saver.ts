import { localDate } from '../../../platform/dates.ts';
import type { Save } from '../../../shell/saves/saved-games.ts';
import { Saver } from '../../../shell/saves/saver.ts';
import type { RunState } from '../run/run.ts';
import { CHECKPOINT_STEPS, keepCheckpoint } from './checkpoints.ts';
import { type SavedRunState, runKind } from './saves.ts';
import { pagesOf, summaryOf } from './stored-run.ts';

/** Made as a run goes into play. */
export class RunSaver extends Saver<SavedRunState> {
  readonly begunOn: string;
  private checkpointStep = 0;
  private readonly state: RunState;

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
    this.state = state;
  }

  override async save(): Promise<void> {
    await super.save();
    const { steps } = this.state.game;
    if (steps - this.checkpointStep < CHECKPOINT_STEPS) return;
    this.checkpointStep = steps;
    await keepCheckpoint(this.state);
  }
}
