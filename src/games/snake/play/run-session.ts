import { type Signal, batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { createEmitter } from '../../../platform/emitter.ts';
import type { Press } from '../../../platform/input/controls.ts';
import { loadFeatures } from '../../../shell/feature.ts';
import { announceStep } from '../../../shell/page-api.ts';
import { navigate } from '../../../shell/router.ts';
import type { Screen } from '../../../shell/screen.ts';
import type { GameEvent } from '../rules/game.ts';
import { pageDirection, pageState } from '../run/page-state.ts';
import { Run, type RunState, newRunState } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import type { PlayOptions } from '../setups/presets.ts';
import { snakeWords } from '../words.ts';
import { BoardSession, WAKING_FRAME_MS, directionOf } from './board-session.ts';
import { markHintsSeen, showIntro } from './hints.ts';
import { showPhase, showScore, showStatus } from './hud.ts';
import type { Loaded } from './load.ts';
import type { Match } from './match.ts';

const IGNORES_INPUT_MS = 500;
/** A fast-forward takes fewer steps than it was asked for, rather than drop a frame. */
const FRAME_BUDGET_MS = 5;

/** One run after another, of one match. */
export class RunSession extends BoardSession {
  readonly run: Signal<Run>;
  /** The run that ended last, until the player asks for another. */
  readonly finished = signal<Run | undefined>(undefined);
  readonly busy = computed(() => this.run.value.phase.value !== 'ready');
  readonly steps = createEmitter();
  /** The player's own, as each is queued. */
  readonly turns = createEmitter();
  /** A pilot may fast-forward. */
  speed = 1;
  /** It comes with the cards. */
  comeBack: Screen['comeBack'];
  /** For a match with no status of its own. It too comes with the cards. */
  lateStatus: Match['status'];

  private isProgressStale = false;
  private showsPractice = false;
  readonly match: Match;

  constructor(match: Match, loaded: Loaded, state: RunState, starts: PlayOptions['starts']) {
    // First, since the board takes the room that is left.
    showIntro(match, loaded, starts);
    super(loaded, state.game, match.playOptions.theme);
    this.match = match;
    this.run = signal(this.begin(state, starts));
    this.onClose(
      effect(() => showPhase(this.run.value.phase.value)),
      effect(() => {
        if (this.isLive.value && this.run.peek().game.steps === 0) untracked(() => markHintsSeen(loaded));
      }),
    );
    match.onOpen?.(this);
    this.showBoard();
    if (state.game.end) this.finish(this.run.peek());
    // Cards, sound and saving are not needed for the first frame.
    void loadFeatures()
      .then(() => import('./cards/play-cards.tsx'))
      .then((late) => this.closed.aborted || late.addCardsAndSaving(this));
  }

  protected get game(): Run {
    return this.run.value;
  }

  protected override tune() {
    return this.match.tune ?? super.tune();
  }

  playAgain(): void {
    const successor = this.match.successor?.();
    if (successor) navigate(successor, { fresh: successor === this.match.link });
    else this.goOnFrom(newRunState(this.match.nextSetup()), this.match.playOptions.starts);
  }

  goOnFrom(state: RunState, starts: PlayOptions['starts']): void {
    showIntro(this.match, this.loaded, starts);
    batch(() => {
      this.finished.value = undefined;
      this.run.value = this.begin(state, starts);
      this.board.show(state.game);
    });
    this.redraw();
  }

  state(): unknown {
    const { game, phase } = this.run.peek();
    return { ...pageState(game, phase.peek()), par: this.match.par };
  }

  steer(name: unknown, seat: number): void {
    const direction = pageDirection(name);
    if (!this.ignoresInput.peek()) this.run.peek().steer(direction, seat, 'bot');
  }

  protected override obey(press: Press): void {
    const run = this.run.peek();
    const direction = directionOf(press.control, run, 0);
    if (direction !== undefined) {
      if (run.steer(direction)) this.turns.emit();
    } else if (run.phase.peek() === 'ready' && ['confirm', 'action'].includes(press.control)) run.play();
    else super.obey(press);
  }

  private begin(state: RunState, starts: PlayOptions['starts']): Run {
    const run: Run = new Run(state, {
      stepOnTurn: this.match.playOptions.stepOnTurn,
      onStep: (events) => this.onStep(run, events),
    });
    this.showProgress(run);
    if (starts === 'atOnce') run.play();
    if (starts === 'paused') run.pause();
    return run;
  }

  private onStep(run: Run, events: readonly GameEvent[]): void {
    this.board.step(events);
    // The frame that eats has enough to do without laying out text.
    if (events.length > 0 || this.showsPractice === setsRecords(run.stats)) this.isProgressStale = true;
    this.steps.emit();
    announceStep();
    if (!run.game.end) return;
    this.ignoreInputFor(IGNORES_INPUT_MS);
    this.finish(run);
  }

  showProgress({ game, stats }: RunState): void {
    this.isProgressStale = false;
    this.showsPractice = !setsRecords(stats);
    showScore(game.snakes[0]!.score);
    showStatus(
      [
        (this.match.status ?? this.lateStatus)?.(game, this.showsPractice),
        this.showsPractice && snakeWords.practice,
      ]
        .filter(Boolean)
        .join(' · '),
    );
  }

  private finish(run: Run): void {
    if (this.match.playOptions.afterCrash === 'freshGame' && run.game.end !== 'won') this.playAgain();
    this.finished.value = run;
  }

  protected frame(elapsedMs: number): boolean {
    if (this.isProgressStale) this.showProgress(this.run.peek());
    fastForward(this.run.peek(), elapsedMs, this.speed);
    const { phase, fraction, queues } = this.run.peek();
    const isAnimated = this.isLive.peek() || this.board.isInFinale;
    const markedSeats = phase.peek() === 'paused' ? [0] : [];
    this.board.draw(
      { fraction, elapsedMs: isAnimated ? elapsedMs || WAKING_FRAME_MS : 0, queues, markedSeats },
      this.isLive.peek() ? this.speed : 1,
    );
    return isAnimated;
  }
}

/** Lets a frame's time pass in a run, `speed` times over while it is in play. */
function fastForward(run: Run, elapsedMs: number, speed: number): void {
  const isPlaying = () => run.phase.peek() === 'playing';
  if (speed === 1 || !isPlaying()) return run.advance(elapsedMs);
  const endMs = performance.now() + FRAME_BUDGET_MS;
  let leftMs = elapsedMs * speed;
  do {
    const ms = Math.min(leftMs, Math.max(elapsedMs, run.game.stepMs));
    run.advance(ms);
    leftMs -= ms;
  } while (leftMs > 0 && isPlaying() && performance.now() < endMs);
}
