import { batch, computed, effect, signal } from '@preact/signals-core';
import { presses } from '../../../platform/input/controls.ts';
import { pollGamepads } from '../../../platform/input/gamepad.ts';
import { createLoop } from '../../../platform/loop.ts';
import { gameTheme } from '../../../shell/appearance.ts';
import { announceStep, markPlayable } from '../../../shell/page-api.ts';
import { navigate } from '../../../shell/router.ts';
import type { Screen } from '../../../shell/screen.ts';
import { holdWhile, whenInterrupted } from '../../../shell/session.ts';
import { words } from '../../../shell/words.ts';
import type { Game, GameEvent } from '../rules/game.ts';
import { pageDirection, pageState } from '../run/page-state.ts';
import { type Phase, Run, type Take, freshTake } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import type { Manner } from '../setups/presets.ts';
import { Board } from './board.ts';
import { fastForward } from './fast-forward.ts';
import { createFeedback } from './feedback.ts';
import { clearerEnd, markHintsSeen, unseenHints } from './hints.ts';
import { showCountdown, showHint, showPhase, showScore, showStatus } from './hud.ts';
import type { Loaded } from './load.ts';
import type { Match } from './match.ts';
import { PlayerControls } from './player-controls.ts';

/** Presses meant for the last run must not start the next. */
const DEAF_MS = 500;
/** The first frame after a rest has no elapsed time, and must still show the press that woke it. */
const WAKING_FRAME_MS = 16;

/** Joins input, one run after another, and everything that shows them. */
export class PlayScreen implements Screen {
  readonly run = signal<Run>(undefined!);
  /** The run that ended last, until the player asks for another. */
  readonly finished = signal<Run | undefined>(undefined);
  readonly deaf = signal(false);
  readonly busy = computed(() => this.run.value.phase.value !== 'ready');

  /** A pilot may fast-forward. */
  speed = 1;

  private readonly loop = createLoop((elapsedMs) => this.frame(elapsedMs));
  readonly board: Board;
  private readonly closers: (() => void)[];
  private controls!: PlayerControls;
  private closed = false;
  private isProgressStale = false;
  private showsPractice = false;

  constructor(
    readonly match: Match,
    readonly loaded: Loaded,
    take: Take,
    starts: Manner['starts'],
  ) {
    gameTheme.value = match.manner.theme;
    this.begin(take, starts);
    this.board = new Board(loaded, this.run.peek().game, this.loop.wake);
    this.closers = [
      presses.on((press) => {
        if (this.deaf.peek() || loaded.stage.lost.peek()) return;
        this.controls.obey(press);
        this.loop.wake();
      }),
      whenInterrupted(loaded.stage, () => this.interrupt()),
      holdWhile(() => this.run.value.phase.value === 'playing'),
      effect(() => showCountdown(String(this.run.value.countdown.value || ''))),
      effect(() => this.onPhase(this.run.value.phase.value)),
    ];
    this.draw(0);
    markPlayable();
    if (take.game.end) this.finish(this.run.peek());
    void import('./after-first-frame.ts').then(
      ({ attend }) => this.closed || this.closers.push(...attend(this)),
    );
  }

  playAgain(): void {
    const successor = this.match.successor?.();
    if (successor) navigate(successor);
    else this.goOnFrom(freshTake(this.match.nextSetup()), this.match.manner.starts);
  }

  goOnFrom(take: Take, starts: Manner['starts']): void {
    batch(() => {
      this.finished.value = undefined;
      this.begin(take, starts);
      this.board.show(take.game);
    });
  }

  resume(): void {
    this.run.peek().resume();
    this.loop.wake();
  }

  cover(): boolean {
    this.interrupt();
    return this.run.peek().phase.peek() !== 'over';
  }

  close(): void {
    this.closed = true;
    this.loop.stop();
    this.board.close();
    for (const clear of [showHint, showCountdown, showStatus]) clear('');
    for (const close of this.closers) close();
  }

  state(): unknown {
    return pageState(this.run.peek().game, this.run.peek().phase.peek());
  }

  steer(name: unknown, seat: number): void {
    const direction = pageDirection(name);
    if (!this.deaf.peek()) this.run.peek().steer(direction, seat, 'bot');
    this.loop.wake();
  }

  private begin(take: Take, starts: Manner['starts']): void {
    const giveFeedback = createFeedback(this.loaded.extras);
    const run: Run = new Run(take, {
      stepOnTurn: this.match.manner.stepOnTurn,
      onStep: (events) => {
        giveFeedback(run.game, events, this.speed);
        this.onStep(run.game, events);
      },
    });
    this.controls = new PlayerControls(run, () => this.playAgain());
    this.showProgress(run);
    showHint([this.match.intro, unseenHints(this.loaded)].join('\n').trim(), clearerEnd(run.game));
    if (starts === 'atOnce') run.play();
    if (starts === 'paused') run.pause();
    this.run.value = run;
  }

  private onPhase(phase: Phase): void {
    showPhase(phase);
    this.loop.wake();
    if (phase === 'playing') markHintsSeen(this.loaded);
  }

  private onStep(game: Game, events: readonly GameEvent[]): void {
    this.board.step(events);
    // The frame that eats has enough to do without laying out text.
    if (events.length > 0 || this.showsPractice === setsRecords(this.run.peek().facts))
      this.isProgressStale = true;
    announceStep();
    if (game.end) this.finish(this.run.peek());
  }

  private showProgress({ game, facts }: Take): void {
    this.isProgressStale = false;
    this.showsPractice = !setsRecords(facts);
    showScore(game.snakes[0]!.score);
    showStatus(
      [this.match.status?.(game), this.showsPractice && words.hud.practice].filter(Boolean).join(' · '),
    );
  }

  private finish(run: Run): void {
    this.controls.offerToHidePad();
    this.deaf.value = true;
    setTimeout(() => (this.deaf.value = false), DEAF_MS);
    if (this.match.manner.afterCrash === 'freshGame' && run.game.end !== 'won') this.playAgain();
    this.finished.value = run;
  }

  private interrupt(): void {
    const run = this.run.peek();
    if (run.phase.peek() !== 'ready') run.pause();
  }

  private frame(elapsedMs: number): boolean {
    pollGamepads();
    if (this.isProgressStale) this.showProgress(this.run.peek());
    fastForward(this.run.peek(), elapsedMs, this.speed);
    const run = this.run.peek();
    const isAnimated = run.phase.peek() === 'playing' || this.board.isInFinale;
    this.draw(isAnimated ? elapsedMs || WAKING_FRAME_MS : 0);
    return isAnimated || run.countdown.peek() > 0;
  }

  private draw(elapsedMs: number): void {
    const { phase, fraction, queues } = this.run.peek();
    const markedSeats = phase.peek() === 'paused' ? [0] : [];
    const speed = phase.peek() === 'playing' ? this.speed : 1;
    this.board.draw({ fraction, elapsedMs, queues, markedSeats }, speed);
  }
}
