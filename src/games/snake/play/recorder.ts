import { effect, signal, untracked } from '@preact/signals-core';
import { read, tableChanges } from '../../../platform/database.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { noteChosen, readLaunch } from '../../../shell/saves/finding.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import { grantAchievements } from '../achievements/achievements.ts';
import { announceEarned } from '../achievements/announce.ts';
import type { RunRecord } from '../rules/record.ts';
import { setupKey } from '../rules/setup.ts';
import type { Run } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import { winningTime } from '../run/time.ts';
import { bests, quickest, saveFinishedRun } from '../storage/records.ts';
import { RunSaver } from '../storage/run-saver.ts';
import { type StoredRun, storedRunOf } from '../storage/stored-run.ts';
import { figureOf } from './describe.ts';
import { showBest } from './hud.ts';
import type { Pilot } from './pilot.ts';
import { resumedFrom } from './resume.ts';
import { lastFinished } from './run-actions.ts';
import type { RunSession } from './run-session.ts';

/** Below this, beating a ghost is no achievement. */
const WORTHY_GHOST_FOODS = 10;

export interface Result {
  readonly run: Run;
  readonly stored: StoredRun;
  readonly isBest: boolean;
}

/** A result that the player comes back to is shown again, but not counted again. */
const results = new WeakMap<RunRecord, Result>();

/** Saves a screen's runs as they go on, and records each one as it ends. */
export class Recorder {
  /** The quickest win of this setup, or else its highest score. */
  readonly best = signal<StoredRun | undefined>(undefined);
  readonly result = signal<Result | undefined>(undefined);

  private readonly savers = new WeakMap<Run, RunSaver>();
  private readonly screen: RunSession;
  private readonly pilot: Pilot;

  constructor(screen: RunSession, pilot: Pilot) {
    this.screen = screen;
    this.pilot = pilot;
    const { toBeat } = screen.match;
    void this.readRecords();
    autosave(screen, () => this.saverOf(screen.run.value));
    screen.onClose(
      effect(() => showBest(toBeat?.score ?? figureOf(this.best.value), toBeat?.label)),
      // Another tab, or an import, may have done better.
      tableChanges.on(
        (tables) => [bests, quickest].some(({ name }) => tables.includes(name)) && void this.readRecords(),
      ),
      effect(() => {
        const run = screen.finished.value;
        this.result.value = run && results.get(run.record);
        if (run && !results.has(run.record)) untracked(() => void this.record(run));
      }),
    );
  }

  /** Ends the run as it stands, which counts like any other, and begins another. */
  restart(): void {
    const run = this.screen.run.peek();
    if (!run.game.end && run.record.steps > 0) void this.record(run);
    else if (!run.game.end) void this.savers.get(run)?.finish();
    this.screen.playAgain();
  }

  /** If that fails, the figures on show stay as they are. */
  private async readRecords(): Promise<void> {
    const key = setupKey(this.screen.run.peek().game.setup);
    await read(async (store) => {
      const [win, highest] = [await store.get(quickest, key), await store.get(bests, key)];
      this.best.value = win && !this.screen.match.par ? win : highest?.run;
      await this.screen.match.refresh?.(store);
    }).catch(console.warn);
  }

  /** A run gets its saver when it first goes into play. */
  private saverOf(run: Run): RunSaver | undefined {
    const { link } = this.screen.match;
    const save = resumedFrom.get(run.record);
    if (!this.savers.has(run) && (save || run.record.steps > 0 || run.phase.value === 'playing')) {
      this.savers.set(run, new RunSaver(run, link, () => this.pilot.name.peek(), save));
      if (!save && link.startsWith('#/snake')) noteChosen(link);
    }
    return this.savers.get(run);
  }

  private async record(run: Run): Promise<void> {
    const { match, finished } = this.screen;
    const { record, game, stats } = run;
    const timeMs = match.par ? undefined : winningTime(game);
    const stored = (lastFinished.value = { ...storedRunOf(run, match.link), ...(timeMs && { timeMs }) });
    const show = (isBest: boolean) => {
      results.set(record, { run, stored, isBest });
      if (finished.peek() === run) this.result.value = results.get(record);
    };
    show(false);

    const beatGhost =
      !!match.toBeat && match.toBeat.foods >= WORTHY_GHOST_FOODS && match.toBeat.isBeatenBy(run);
    const saver = this.saverOf(run)!;
    const saved = await saver.finish(async (store) => {
      const isBest = await saveFinishedRun(store, stored, game);
      const own = await (setsRecords(stats)
        ? match.saveResult?.(store, stored, game, saver.begunOn)
        : match.savePractice?.(store, stored, game));
      const usual = await grantAchievements(store, { record, game, stats, beatGhost });
      return { isBest, earned: [...(own ?? []), ...usual] };
    });
    await this.readRecords();
    show(!!saved?.isBest);
    announceEarned(saved?.earned);
    if (saved?.isBest) protectStorage();
    // Renews the hint for the next launch.
    await readLaunch().catch(console.warn);
  }
}
