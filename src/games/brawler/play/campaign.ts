import { type Signal, signal } from '@preact/signals-core';
import { write } from '../../../platform/database.ts';
import type { Work } from '../../../platform/slices.ts';
import type { Transaction } from '../../../platform/transaction.ts';
import type { Save, Snapshot } from '../../../shell/saves/saved-games.ts';
import { Saver } from '../../../shell/saves/saver.ts';
import { idFrom } from '../../../shell/saves/unversioned.ts';
import { partnerBot, type Player } from '../bots/bot.ts';
import { type Checkpoint, checkpointOf, nextStageCheckpoint, retryCheckpoint } from '../rules/checkpoint.ts';
import { gradeOf } from '../rules/grade.ts';
import { type Input, NO_INPUT } from '../rules/input.ts';
import type { Brawl, BrawlEvent, StageName } from '../rules/state.ts';
import { tick } from '../rules/tick.ts';
import { beginBrawl, nextStage } from '../stages/begin.ts';
import { checkpointFrom } from '../storage/checkpoints.ts';
import { InputLog, inputsIn } from '../storage/input-log.ts';
import { type Best, saveResult, recordKey } from '../storage/records.ts';
import { type CampaignState, campaignKind } from '../storage/saves.ts';
import { type Choice, linkOf, seedOf } from './link.ts';

const NONE_BEATEN = { score: false, time: false, wave: false, grade: false };
const TICKS_A_SLICE = 64;

/** A saved campaign, with its fight played up to where it was left, if that could be done. */
export interface Resumed {
  readonly save: Save<CampaignState>;
  readonly brawl?: Brawl;
}

const fingerprintOf = ({ tick: ticks, score, randomState, fighters }: Brawl) =>
  idFrom([ticks, score, randomState, fighters.map(({ hp, x }) => [hp, Math.round(x)])]);

export function* resumeCampaign(choice: Choice, save: Save<CampaignState>): Work<Resumed> {
  const { stage, seed, fight } = save.state;
  // The inputs that led on from a checkpoint of the first form were played by other rules.
  if (!fight || !('lock' in fight.from)) return { save };
  const brawl = beginBrawl({ ...choice, stage, seed, from: fight.from });
  for (const inputs of inputsIn(save.pages, brawl.heroes.length)) {
    tick(brawl, ...inputs);
    if (brawl.end) return { save };
    if (brawl.tick % TICKS_A_SLICE === 0)
      yield (brawl.tick - fight.from.ticks) / (fight.ticks - fight.from.ticks);
  }
  return fingerprintOf(brawl) === fight.fingerprint ? { save, brawl } : { save };
}

function resultOf(brawl: Brawl, isWholeCampaign: boolean): Best {
  const grade = brawl.end === 'cleared' ? gradeOf(brawl)?.grade : undefined;
  return {
    score: brawl.score,
    ticks: isWholeCampaign ? brawl.tick : undefined,
    wave: brawl.survival?.wave,
    grades: grade && { [brawl.stage]: grade },
  };
}

/** One stage after another from a link's first, saved as it goes, with its records. */
export class Campaign {
  readonly brawl: Signal<Brawl>;
  /** Which records the latest result beat. */
  readonly beaten = signal(NONE_BEATEN);
  /** The yard is practice, and has none. */
  readonly saver = signal<Saver<CampaignState> | undefined>(undefined);

  /** Where a defeat, or the button of a card, leads. A finished campaign has none. */
  private next: { stage: StageName; seed: number; checkpoint: Checkpoint } | undefined;
  private fight!: { from: Checkpoint; inputs: InputLog };
  /** Its inputs are logged as a human's are, so a save does not depend on how it plays. */
  private bot: Player | undefined;
  readonly choice: Choice & { readonly stage: StageName };

  constructor(choice: Choice & { readonly stage: StageName }, resumed?: Resumed) {
    this.choice = choice;
    const state = resumed?.save.state;
    this.next = state && {
      stage: state.stage,
      seed: state.seed,
      checkpoint: checkpointFrom(state.checkpoint, state.stage),
    };
    if (resumed?.brawl)
      this.fight = {
        from: checkpointFrom(state!.fight!.from, state!.stage),
        inputs: new InputLog([...resumed.save.pages]),
      };
    this.bot = this.freshBot();
    this.brawl = signal(resumed?.brawl ?? this.beginFight());
    this.beginSaving(resumed?.save);
  }

  get isFinished(): boolean {
    return !this.next;
  }

  /** How long ago the stage's story was shown. A fight that began at a later checkpoint shows none. */
  get storyTicks(): number {
    const { lock, ticks } = this.fight.from;
    return lock === 0 ? this.brawl.peek().tick - ticks : Infinity;
  }

  goOn(): void {
    const isNewCampaign = this.isFinished;
    this.beaten.value = NONE_BEATEN;
    this.bot = this.freshBot();
    this.brawl.value = this.beginFight();
    if (isNewCampaign) this.beginSaving();
  }

  /** `second` is a human partner's. */
  tick(first: Input, second = NO_INPUT): readonly BrawlEvent[] {
    const brawl = this.brawl.peek();
    const inputs = this.choice.partner ? [first, this.bot?.(brawl) ?? second] : [first];
    const events = tick(brawl, ...this.fight.inputs.add(inputs));
    if (brawl.end) void this.endFight(brawl);
    else if (events.some(({ type }) => type === 'checkpoint')) this.reachCheckpoint(brawl);
    return events;
  }

  private freshBot(): Player | undefined {
    return this.choice.partner === 'bot' ? partnerBot() : undefined;
  }

  private beginFight(): Brawl {
    const { stage, seed } = this.next ?? { stage: this.choice.stage, seed: seedOf(this.choice) };
    const brawl = beginBrawl({ ...this.choice, stage, seed, from: this.next?.checkpoint });
    this.next ??= { stage, seed, checkpoint: checkpointOf(brawl) };
    this.fight = { from: this.next.checkpoint, inputs: new InputLog() };
    return brawl;
  }

  private beginSaving(from?: Save<CampaignState>): void {
    if (this.choice.stage !== 'yard')
      this.saver.value = new Saver(campaignKind, linkOf(this.choice), () => this.snapshot(), from);
  }

  private snapshot(): Snapshot<CampaignState> {
    const { hero, difficulty, partner } = this.choice;
    const brawl = this.brawl.peek();
    const { stage, setup, tick: ticks, score } = brawl;
    const place = this.next ?? { stage, seed: setup.seed, checkpoint: checkpointOf(brawl) };
    const state = { ...place, hero, difficulty, ...(partner && { partner }) };
    const { pages } = this.fight.inputs;
    if (brawl.end || pages.length === 0) return { state, pages: [] };
    const fight = { from: this.fight.from, ticks, score, fingerprint: fingerprintOf(brawl) };
    return { state: { ...state, fight }, pages };
  }

  private async endFight(brawl: Brawl): Promise<void> {
    const { seed, checkpoint } = this.next!;
    const stage = nextStage(brawl.stage);
    if (brawl.survival) this.next = undefined;
    else if (brawl.end === 'defeated')
      this.next = { stage: brawl.stage, seed, checkpoint: retryCheckpoint(brawl, checkpoint) };
    else this.next = stage && { stage, seed, checkpoint: nextStageCheckpoint(brawl) };

    await this.noteRecords(brawl);
  }

  private reachCheckpoint(brawl: Brawl): void {
    this.next!.checkpoint = checkpointOf(brawl);
    // A wave counts once it is reached, even if the game is then dropped.
    if (brawl.survival) void this.noteRecords(brawl);
  }

  private async noteRecords(brawl: Brawl): Promise<void> {
    const saver = this.saver.peek();
    if (!saver) return;
    const result = resultOf(brawl, this.isFinished && this.choice.stage === '1');
    const saveRecords = async (store: Transaction) =>
      this.choice.still ? NONE_BEATEN : saveResult(store, recordKey(this.choice), result);
    const beaten = this.isFinished ? await saver.finish(saveRecords) : (await write(saveRecords)).result;
    if (!beaten || this.brawl.peek() !== brawl) return;
    const before = this.beaten.peek();
    this.beaten.value = { ...beaten, score: beaten.score || before.score, wave: beaten.wave || before.wave };
  }
}
