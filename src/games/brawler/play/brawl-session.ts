import { batch, signal } from '@preact/signals-core';
import type { Stage } from '../../../platform/game-canvas.ts';
import { type Control, presses } from '../../../platform/input/controls.ts';
import { pollGamepads } from '../../../platform/input/gamepad.ts';
import { createLoop } from '../../../platform/loop.ts';
import { gameTheme } from '../../../shell/appearance.ts';
import { markPlayable } from '../../../shell/page-api.ts';
import { shownScreen } from '../../../shell/router.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import type { Screen } from '../../../shell/screen.ts';
import { holdWhile, whenInterrupted } from '../../../shell/session.ts';
import { TICK_MS } from '../rules/state.ts';
import type { Campaign } from './campaign.ts';
import { giveFeedback, prepareSounds } from './feedback.ts';
import { Field } from './field.ts';
import { HeroControls } from './hero-controls.ts';
import { mountLayout } from './layout.tsx';
import { type Phase, pageState } from './page-state.ts';
import { Readings } from './readings.ts';

/** The last blow's scraps settle, and presses meant for the fight do not answer the card. */
const FINALE_MS = 900;

/** Joins input, a campaign, and everything that shows it. */
export class BrawlScreen implements Screen {
  readonly phase = signal<Phase>('paused');
  readonly deaf = signal(false);
  readonly busy = signal(true);
  readonly readings = new Readings();

  private readonly closing = new AbortController();
  readonly controls = new HeroControls(this.closing.signal);
  private readonly loop = createLoop((elapsedMs) => this.frame(elapsedMs));
  private readonly field: Field;
  private readonly closers: (() => void)[];
  private spareMs = 0;

  constructor(
    private readonly stage: Stage,
    readonly campaign: Campaign,
    starts: Phase,
  ) {
    gameTheme.value = undefined;
    if (starts === 'playing') this.resume();
    this.takeReadings();
    const { holder, unmount } = mountLayout(this);
    this.field = new Field(stage, holder, campaign.brawl, campaign.choice.boxes, this.loop.wake);
    this.closers = [
      unmount,
      presses.on(({ control }) => this.command(control)),
      whenInterrupted(stage, () => this.pause()),
      autosave(
        () => campaign.saver.value,
        () => this.phase.value === 'playing',
      ),
      holdWhile(() => this.phase.value === 'playing'),
    ];
    this.field.draw(0, 0);
    markPlayable();
    void prepareSounds();
  }

  resume(): void {
    if (this.stage.lost.peek()) return;
    this.controls.forgetPresses();
    this.phase.value = 'playing';
    this.loop.wake();
  }

  /** From a brawl that is over to whichever comes next. */
  goOn(): void {
    batch(() => {
      this.campaign.goOn();
      this.takeReadings();
      this.phase.value = 'paused';
      this.resume();
    });
  }

  cover(): boolean {
    this.pause();
    return this.phase.peek() !== 'over' || !this.campaign.isFinished;
  }

  close(): void {
    this.loop.stop();
    this.closing.abort();
    this.field.close();
    for (const close of this.closers) close();
  }

  state(): unknown {
    return pageState(this.campaign.brawl.peek(), this.phase.peek());
  }

  private pause(): void {
    if (this.phase.peek() !== 'playing') return;
    this.phase.value = 'paused';
    protectStorage();
  }

  private command(control: Control): void {
    const pauses = control === 'pause' || control === 'action';
    const confirms = control === 'confirm' || control === 'action';
    const phase = this.phase.peek();
    if (phase === 'playing' && pauses) this.pause();
    if (phase === 'paused' && (pauses || confirms) && this.isShown) this.resume();
    if (phase === 'over' && confirms && !this.deaf.peek() && this.isShown) this.goOn();
  }

  /** A gamepad still speaks while a page covers the screen. */
  private get isShown(): boolean {
    return shownScreen.peek() === this;
  }

  private frame(elapsedMs: number): boolean {
    pollGamepads();
    if (this.phase.peek() === 'playing') this.advance(elapsedMs);
    const isAnimated = this.phase.peek() === 'playing' || this.deaf.peek();
    this.field.draw(this.phase.peek() === 'over' ? 1 : this.spareMs / TICK_MS, isAnimated ? elapsedMs : 0);
    return isAnimated;
  }

  private advance(elapsedMs: number): void {
    const brawl = this.campaign.brawl.peek();
    this.controls.poll();
    for (this.spareMs += elapsedMs; this.spareMs >= TICK_MS && !brawl.end; this.spareMs -= TICK_MS) {
      const events = this.campaign.tick(this.controls.take());
      this.field.tick(events);
      giveFeedback(events, brawl);
    }
    this.takeReadings();
    if (brawl.end) this.finish();
  }

  private takeReadings(): void {
    this.readings.take(this.campaign.brawl.peek(), this.campaign.storyTicks);
  }

  private finish(): void {
    protectStorage();
    this.spareMs = 0;
    this.deaf.value = true;
    this.phase.value = 'over';
    setTimeout(() => (this.deaf.value = false), FINALE_MS);
  }
}
