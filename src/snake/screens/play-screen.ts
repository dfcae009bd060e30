import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { holdForPlay } from '../../platform/hold-for-play.ts';
import { presses } from '../../platform/input/controls.ts';
import { pollGamepads } from '../../platform/input/gamepad.ts';
import { interruptions } from '../../platform/interruptions.ts';
import { createLoop } from '../../platform/loop.ts';
import { gameTheme, reducedMotion } from '../../shell/appearance.ts';
import { showBest, showCountdown, showHint, showPhase, showScore } from '../../shell/hud.ts';
import { announceStep, markPlayable } from '../../shell/page-api.ts';
import type { Screen } from '../../shell/screen.ts';
import { changeSettings } from '../../shell/settings.ts';
import type { Manner } from '../content/presets.ts';
import { keepBest, readBest } from '../keeping/bests.ts';
import { Run } from '../play/run.ts';
import type { Game, GameEvent } from '../rules/game.ts';
import { DIRECTION_NAMES, directionNamed } from '../rules/grid.ts';
import { emptyRecord } from '../rules/record.ts';
import type { Setup } from '../rules/setup.ts';
import { startGame } from '../rules/start.ts';
import { Board } from './board.ts';
import { createFeedback, prepareSounds } from './feedback.ts';
import { hintFor, markHintsSeen } from './hints.ts';
import type { Loaded } from './load.ts';
import { pageState } from './page-state.ts';
import { PlayerControls } from './player-controls.ts';

/** A game that can be played again and again. */
export interface Match {
  readonly link: string;
  readonly manner: Manner;
  nextSetup(): Setup;
}

export interface Result {
  readonly game: Game;
  readonly assisted: boolean;
  readonly isBest: boolean;
}

/** Presses meant for the last run must not start the next. */
const DEAF_MS = 500;
/** The first frame after a rest has no elapsed time, and must still show the press that woke it. */
const WAKING_FRAME_MS = 16;

/** Joins input, one run after another, and everything that shows them. */
export class PlayScreen implements Screen {
  readonly run = signal<Run>(undefined!);
  readonly result = signal<Result | undefined>(undefined);
  readonly best = signal(0);
  readonly deaf = signal(false);
  readonly busy = computed(() => this.run.value.phase.value !== 'ready');

  private readonly loop = createLoop((elapsedMs) => this.frame(elapsedMs));
  private readonly board: Board;
  private readonly closers: (() => void)[];
  private controls!: PlayerControls;
  private assisted = false;
  private closed = false;

  constructor(
    private readonly match: Match,
    loaded: Loaded,
    setup: Setup,
    starts: Manner['starts'],
  ) {
    gameTheme.value = match.manner.theme;
    this.begin(setup, starts);
    this.board = new Board(loaded, this.run.peek().game, this.loop.wake);
    this.closers = [
      presses.on((press) => {
        if (this.deaf.peek() || loaded.stage.lost.peek()) return;
        this.controls.obey(press);
        this.loop.wake();
      }),
      interruptions.on(() => this.interrupt()),
      effect(() => {
        if (loaded.stage.lost.value) untracked(() => this.interrupt());
      }),
      effect(() => showBest(this.best.value)),
      effect(() => showCountdown(String(this.run.value.countdown.value || ''))),
      effect(() => this.onPhase(this.run.value.phase.value)),
    ];
    this.draw(0);
    markPlayable();

    setTimeout(() => void prepareSounds());
    void readBest(setup).then((best) => (this.best.value = Math.max(best, this.best.peek())));
    void import('./play-cards.tsx').then(
      ({ mountCards }) => this.closed || this.closers.push(mountCards(this)),
    );
  }

  playAgain(): void {
    batch(() => {
      this.result.value = undefined;
      this.begin(this.match.nextSetup(), this.match.manner.starts);
      this.board.show(this.run.peek().game);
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
    for (const close of this.closers) close();
  }

  state(): unknown {
    return pageState(this.run.peek().game, this.run.peek().phase.peek());
  }

  steer(name: unknown, seat: number): void {
    const direction = directionNamed(name);
    if (direction === undefined) throw new TypeError(`Steer with one of: ${DIRECTION_NAMES.join(', ')}.`);
    this.assisted = true;
    if (!this.deaf.peek()) this.run.peek().steer(direction, seat, 'bot');
    this.loop.wake();
  }

  private begin(setup: Setup, starts: Manner['starts']): void {
    const giveFeedback = createFeedback();
    const run: Run = new Run(emptyRecord(setup), startGame(setup), {
      stepOnTurn: this.match.manner.stepOnTurn,
      onStep: (events) => {
        giveFeedback(run.game, events);
        this.onStep(run.game, events);
      },
    });
    this.controls = new PlayerControls(run, () => this.playAgain());
    this.assisted = false;
    showScore(0);
    showHint(hintFor(setup));
    if (starts === 'atOnce') run.play();
    if (starts === 'paused') run.pause();
    this.run.value = run;
  }

  private onPhase(phase: string): (() => void) | undefined {
    showPhase(phase);
    this.loop.wake();
    if (phase !== 'playing') return undefined;
    return untracked(() => {
      markHintsSeen(this.run.peek().game.setup);
      changeSettings({ lastLink: this.match.link });
      return holdForPlay();
    });
  }

  private onStep(game: Game, events: readonly GameEvent[]): void {
    this.board.step(events);
    if (events.length > 0) showScore(game.snakes[0]!.score);
    announceStep();
    if (game.end) this.finish(game);
  }

  private finish(game: Game): void {
    const { assisted } = this;
    const { score } = game.snakes[0]!;
    const isBest = !assisted && score > this.best.peek();
    if (isBest) {
      this.best.value = score;
      void keepBest(game.setup, score);
    }
    this.controls.offerToHidePad();
    this.deaf.value = true;
    setTimeout(() => (this.deaf.value = false), DEAF_MS);
    if (this.match.manner.afterCrash === 'freshGame' && game.end !== 'won') this.playAgain();
    this.result.value = { game, assisted, isBest };
  }

  private interrupt(): void {
    const run = this.run.peek();
    if (run.phase.peek() !== 'ready') run.pause();
  }

  private frame(elapsedMs: number): boolean {
    pollGamepads();
    this.run.peek().advance(elapsedMs);
    const run = this.run.peek();
    const isAnimated = run.phase.peek() === 'playing' || this.board.isInFinale;
    this.draw(isAnimated ? elapsedMs || WAKING_FRAME_MS : 0);
    return isAnimated || run.countdown.peek() > 0;
  }

  private draw(elapsedMs: number): void {
    const run = this.run.peek();
    const marksHead = run.phase.peek() === 'paused';
    this.board.draw({
      fraction: run.fraction,
      elapsedMs,
      queues: run.queues,
      marksHead,
      calm: reducedMotion.peek(),
    });
  }
}
