import { signal } from '@preact/signals-core';
import { writeOrFail } from '../../platform/database.ts';
import { beginBrawl, nextStage } from '../content/begin.ts';
import { keepResult, recordKey } from '../keeping/records.ts';
import { type Save, saves } from '../keeping/saves.ts';
import { type Checkpoint, LIVES, carriedOn, checkpointOf } from '../rules/checkpoint.ts';
import type { Input } from '../rules/input.ts';
import type { Brawl, BrawlEvent, StageName } from '../rules/state.ts';
import { tick } from '../rules/tick.ts';
import { type Choice, linkOf, seedOf } from './link.ts';

const NONE_BEATEN = { score: false, time: false };

/** One stage after another from a link's first, with its checkpoint and its records kept as it goes. */
export class Campaign {
  readonly brawl = signal<Brawl>(undefined!);
  /** Which records the latest result beat. */
  readonly beaten = signal(NONE_BEATEN);

  /** Where a reload, or the button of a card, leads. A finished campaign has none. */
  private save: Save | undefined;
  private openedTick = 0;

  constructor(
    readonly choice: Choice & { readonly stage: StageName },
    save?: Save,
  ) {
    this.save = save;
    this.goOn();
  }

  get isFinished(): boolean {
    return !this.save;
  }

  /** Since the stage opened, which from a checkpoint was long ago. */
  get storyTicks(): number {
    return this.brawl.peek().tick - this.openedTick;
  }

  goOn(): void {
    const { choice, save } = this;
    const { stage, seed } = save ?? { stage: choice.stage, seed: seedOf(choice) };
    const brawl = beginBrawl({ ...choice, stage, seed, from: save?.checkpoint });
    this.openedTick = brawl.place === 0 ? brawl.tick : -Infinity;
    this.beaten.value = NONE_BEATEN;
    this.brawl.value = brawl;
    if (!save) this.keep(stage, checkpointOf(brawl));
  }

  tick(input: Input): readonly BrawlEvent[] {
    const brawl = this.brawl.peek();
    const events = tick(brawl, input);
    if (brawl.end) this.settle(brawl);
    else if (events.some(({ type }) => type === 'checkpoint')) this.keep(brawl.stage, checkpointOf(brawl));
    return events;
  }

  private settle(brawl: Brawl): void {
    const next = nextStage(brawl.stage);
    if (brawl.end === 'defeated') {
      // The clock runs on, and the score starts again, so that neither record gains by a defeat.
      const restored = { lives: LIVES, hp: brawl.fighters[0].maxHp, score: 0, ticks: brawl.tick };
      this.keep(brawl.stage, { ...this.save!.checkpoint, ...restored });
    } else if (next) {
      this.keep(next, carriedOn(brawl));
    } else {
      this.save = undefined;
      void writeOrFail((store) => store.delete(saves, linkOf(this.choice)));
    }
    if (brawl.stage !== 'yard' && !this.choice.still) void this.keepRecords(brawl);
  }

  private keep(stage: StageName, checkpoint: Checkpoint): void {
    const { hero, difficulty } = this.choice;
    const { seed } = this.brawl.peek().setup;
    const save = (this.save = { stage, hero, difficulty, seed, checkpoint, savedAt: Date.now() });
    void writeOrFail((store) => store.put(saves, linkOf(this.choice), save));
  }

  private async keepRecords({ score, tick: ticks }: Brawl): Promise<void> {
    const isWhole = this.isFinished && this.choice.stage === '1';
    const result = isWhole ? { score, ticks } : { score };
    this.beaten.value =
      (await writeOrFail((store) => keepResult(store, recordKey(this.choice), result))) ?? NONE_BEATEN;
  }
}
