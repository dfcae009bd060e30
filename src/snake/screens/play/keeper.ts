import { effect, signal, untracked } from '@preact/signals-core';
import { writeOrFail } from '../../../platform/database.ts';
import { installed, isIos } from '../../../platform/install.ts';
import { interruptions } from '../../../platform/interruptions.ts';
import { showBest } from '../../../shell/hud.ts';
import { notify } from '../../../shell/notices.ts';
import { navigate } from '../../../shell/router.ts';
import { isFirstTime } from '../../../shell/settings.ts';
import { awardWords } from '../../../shell/words/awards.ts';
import { keepingWords } from '../../../shell/words/keeping.ts';
import { pageWords } from '../../../shell/words/pages.ts';
import { keepAwards } from '../../keeping/awards.ts';
import { type KeptRun, keptRunOf } from '../../keeping/kept-run.ts';
import { notePlayed, readLastGame } from '../../keeping/last-game.ts';
import { bests, keepFinishedRun } from '../../keeping/records.ts';
import { Saver } from '../../keeping/saver.ts';
import { setsRecords } from '../../play/facts.ts';
import type { Run } from '../../play/run.ts';
import { setupKey } from '../../rules/setup.ts';
import { lastFinished } from '../run-actions.ts';
import type { PlayScreen } from './play-screen.ts';
import { resumedFrom } from './resume.ts';

/** With time for the write, a killed browser is less than a second behind. */
const SAVE_EVERY_MS = 750;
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

  private readonly savers = new WeakMap<Run, Saver>();
  private readonly closers: (() => void)[];

  constructor(private readonly screen: PlayScreen) {
    const { rival } = screen.match;
    const bestIsRead = this.readBest();
    this.closers = [
      effect(() => showBest(rival?.score ?? this.best.value, rival?.label)),
      effect(() => this.keepSaved(screen.run.value)),
      effect(() => {
        const run = screen.finished.value;
        this.result.value = undefined;
        if (run) void bestIsRead.then(() => this.file(run));
      }),
      interruptions.on(() => this.saverOf(screen.run.peek())?.saveAtOnce()),
    ];
  }

  close(): void {
    for (const close of this.closers) close();
  }

  private async readBest(): Promise<void> {
    const best = await writeOrFail((store) => store.get(bests, setupKey(this.screen.run.peek().game.setup)));
    this.best.value = Math.max(this.best.peek(), best?.run.score ?? 0);
  }

  /** A run has one from when it first goes into play. */
  private saverOf(run: Run): Saver | undefined {
    if (!this.savers.has(run) && (run.record.steps > 0 || run.phase.peek() === 'playing')) {
      this.savers.set(run, new Saver(run, this.screen.match.link, resumedFrom.get(run.record)));
      notePlayed(this.screen.match.link);
    }
    return this.savers.get(run);
  }

  private keepSaved(run: Run): (() => void) | undefined {
    const phase = run.phase.value;
    const saver = untracked(() => this.saverOf(run));
    if (phase !== 'over') void saver?.save();
    if (phase !== 'playing') return undefined;
    const timer = setInterval(() => void saver?.save(), SAVE_EVERY_MS);
    return () => clearInterval(timer);
  }

  private async file(run: Run): Promise<void> {
    const { link, rival } = this.screen.match;
    const kept = (lastFinished.value = keptRunOf(run, link));
    const isBest = setsRecords(run.facts) && kept.score > this.best.peek();
    if (isBest) this.best.value = kept.score;
    if (this.screen.finished.peek() === run) this.result.value = { run, kept, isBest };

    const { record, game, facts } = run;
    const beatGhost = !!rival && rival.foods >= WORTHY_GHOST_FOODS && rival.isBeatenBy(run);
    const dropSave = this.saverOf(run)!.finish();
    const earned = await writeOrFail(async (store) => {
      await dropSave(store);
      await keepFinishedRun(store, kept, game);
      if (setsRecords(facts)) await this.screen.match.keep?.(store, kept, game);
      return keepAwards(store, { record, game, facts, beatGhost });
    });
    if (earned?.length)
      notify(keepingWords.records.earned(earned.map((name) => awardWords[name].name).join(', ')));
    if (isBest) guardRecords();
    // Renews the hint for the next launch.
    void readLastGame();
    // Another tab may have done better.
    await this.readBest();
  }
}

function guardRecords(): void {
  // Plain HTTP has no storage manager.
  void (navigator.storage as StorageManager | undefined)?.persist();
  if (isIos() && !installed.peek() && isFirstTime('installKeeps')) {
    notify(keepingWords.records.installKeeps, {
      label: pageWords.install.title,
      run: () => navigate('#/install'),
    });
  }
}
