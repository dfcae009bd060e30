import { effect, signal, untracked } from '@preact/signals-core';
import { read, tableChanges } from '../../../platform/database.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { noteChosen, readLaunch } from '../../../shell/saves/finding.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import { notify } from '../../../shell/ui/notices.ts';
import { keepAwards } from '../achievements/achievements.ts';
import { awardWords } from '../achievements/words.ts';
import { setupKey } from '../rules/setup.ts';
import type { Run } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import { bests, keepFinishedRun } from '../storage/records.ts';
import { RunSaver } from '../storage/run-saver.ts';
import { type KeptRun, keptRunOf } from '../storage/stored-run.ts';
import { showBest } from './hud.ts';
import type { Pilot } from './pilot.ts';
import { resumedFrom } from './resume.ts';
import { lastFinished } from './run-actions.ts';
import type { PlayScreen } from './run-session.ts';

/** Below this, beating a ghost is no achievement. */
const WORTHY_GHOST_FOODS = 10;

export interface Result {
  readonly run: Run;
  readonly kept: KeptRun;
  readonly isBest: boolean;
}

/** Saves a screen's runs as they go on, and files each one as it ends. */
export class Keeper {
  readonly best = signal(0);
  readonly result = signal<Result | undefined>(undefined);

  private readonly savers = new WeakMap<Run, RunSaver>();
  private readonly closers: (() => void)[];

  constructor(
    private readonly screen: PlayScreen,
    private readonly pilot: Pilot,
  ) {
    const { rival } = screen.match;
    void this.readRecords();
    this.closers = [
      effect(() => showBest(rival?.score ?? this.best.value, rival?.label)),
      // Another tab, or an import, may have done better.
      tableChanges.on((tables) => tables.includes(bests.name) && void this.readRecords()),
      autosave(
        () => this.saverOf(screen.run.value),
        () => screen.run.value.phase.value === 'playing',
      ),
      effect(() => {
        const run = screen.finished.value;
        this.result.value = undefined;
        if (run) untracked(() => void this.file(run));
      }),
    ];
  }

  close(): void {
    for (const close of this.closers) close();
  }

  /** If that fails, the figures on show stay as they are. */
  private async readRecords(): Promise<void> {
    const key = setupKey(this.screen.run.peek().game.setup);
    await read(async (store) => {
      this.best.value = (await store.get(bests, key))?.run.score ?? 0;
      await this.screen.match.refresh?.(store);
    }).catch(console.warn);
  }

  /** A run has one from when it first goes into play. */
  private saverOf(run: Run): RunSaver | undefined {
    const { link } = this.screen.match;
    const save = resumedFrom.get(run.record);
    if (!this.savers.has(run) && (save || run.record.steps > 0 || run.phase.value === 'playing')) {
      this.savers.set(run, new RunSaver(run, link, () => this.pilot.name.peek(), save));
      if (!save && link.startsWith('#/snake')) noteChosen(link);
    }
    return this.savers.get(run);
  }

  private async file(run: Run): Promise<void> {
    const { match, finished } = this.screen;
    const { record, game, facts } = run;
    const kept = (lastFinished.value = keptRunOf(run, match.link));
    this.result.value = { run, kept, isBest: false };

    const beatGhost = !!match.rival && match.rival.foods >= WORTHY_GHOST_FOODS && match.rival.isBeatenBy(run);
    const saver = this.saverOf(run)!;
    const filed = await saver.finish(async (store) => {
      const isBest = await keepFinishedRun(store, kept, game);
      if (setsRecords(facts)) await match.keep?.(store, kept, game, saver.begunOn);
      return { isBest, earned: await keepAwards(store, { record, game, facts, beatGhost }) };
    });
    await this.readRecords();
    if (finished.peek() === run) this.result.value = { run, kept, isBest: !!filed?.isBest };
    if (filed?.earned.length)
      notify(keepingWords.records.earned(filed.earned.map((name) => awardWords[name].name).join(', ')));
    if (filed?.isBest) protectStorage();
    // Renews the hint for the next launch.
    await readLaunch().catch(console.warn);
  }
}
