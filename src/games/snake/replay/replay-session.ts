import { computed } from '@preact/signals-core';
import { type Control, presses } from '../../../platform/input/controls.ts';
import { createLoop } from '../../../platform/loop.ts';
import { gameTheme } from '../../../shell/appearance.ts';
import { announceStep, markPlayable } from '../../../shell/page-api.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import type { Route, Screen } from '../../../shell/screen.ts';
import { FOR_WATCHING, holdWhile, whenInterrupted } from '../../../shell/session.ts';
import { Board } from '../play/board.ts';
import { createFeedback } from '../play/feedback.ts';
import { showBest, showPhase, showScore } from '../play/hud.ts';
import { type Loaded, load } from '../play/load.ts';
import type { GameEvent } from '../rules/game.ts';
import { pageState } from '../run/page-state.ts';
import type { Timeline } from '../run/timeline.ts';
import type { SharedRun } from '../storage/run-code.ts';
import { openTimeline } from './open-timeline.ts';
import { Playback, SPEEDS } from './playback.ts';
import { mountWatchCard } from './replay-card.tsx';

const SKIP_MS = 5000;

/** `againLink` is where a run of the player's own can be played again. */
export async function openWatch(run: SharedRun, left: AbortSignal, againLink?: string): ReturnType<Route> {
  const [timeline, loaded] = await Promise.all([openTimeline(run.record, left), load(run.record.setup)]);
  return { screen: () => new WatchScreen(run, timeline, loaded, againLink) };
}

/** Plays a record back. It stores nothing. */
export class WatchScreen implements Screen {
  readonly playback: Playback;
  readonly busy = computed(() => this.playback.phase.value !== 'over');

  private readonly loop = createLoop((elapsedMs) => this.frame(elapsedMs));
  private readonly giveFeedback: ReturnType<typeof createFeedback>;
  private readonly board: Board;
  private readonly closers: (() => void)[];

  constructor(
    readonly run: SharedRun,
    timeline: Timeline,
    loaded: Loaded,
    readonly againLink?: string,
  ) {
    gameTheme.value = undefined;
    this.giveFeedback = createFeedback(loaded.extras);
    this.playback = new Playback(timeline, (events) => this.onStep(events));
    this.board = new Board(loaded, this.playback.game, this.loop.wake);
    showScore(0);
    showBest(timeline.last.snakes[0]!.score, keepingWords.watch.final);
    showPhase('watching');
    this.closers = [
      presses.on(({ control }) => this.obey(control)),
      whenInterrupted(loaded.stage, () => this.cover()),
      holdWhile(() => this.playback.phase.value === 'playing', FOR_WATCHING),
      mountWatchCard(this),
    ];
    this.frame(0);
    markPlayable();
  }

  toggle(): void {
    const { phase } = this.playback;
    if (phase.peek() === 'over') this.seek(0);
    if (phase.peek() !== 'over') phase.value = phase.peek() === 'playing' ? 'paused' : 'playing';
    this.loop.wake();
  }

  seek(step: number): void {
    this.playback.seek(step);
    this.board.show(this.playback.game);
    showScore(this.playback.game.snakes[0]!.score);
    this.loop.wake();
  }

  cover(): boolean {
    if (this.playback.phase.peek() === 'playing') this.toggle();
    return false;
  }

  close(): void {
    this.loop.stop();
    this.board.close();
    for (const close of this.closers) close();
  }

  state(): unknown {
    return pageState(this.playback.game, this.playback.phase.peek());
  }

  private obey(control: Control): void {
    const { game, speed } = this.playback;
    const skipSteps = Math.ceil(SKIP_MS / game.stepMs);
    const changeSpeed = (by: number) =>
      (speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek());
    if (control === 'left' || control === 'turnLeft') this.seek(game.steps - skipSteps);
    else if (control === 'right' || control === 'turnRight') this.seek(game.steps + skipSteps);
    else if (control === 'up') changeSpeed(1);
    else if (control === 'down') changeSpeed(-1);
    else this.toggle();
  }

  private onStep(events: readonly GameEvent[]): void {
    const { game, speed } = this.playback;
    this.board.step(events);
    if (events.length > 0) showScore(game.snakes[0]!.score);
    this.giveFeedback(game, events, speed.peek());
    announceStep();
  }

  private frame(elapsedMs: number): boolean {
    const { playback } = this;
    playback.advance(elapsedMs);
    const isPlaying = playback.phase.peek() === 'playing';
    this.board.draw(
      { fraction: playback.fraction, elapsedMs, queues: [], markedSeats: [] },
      isPlaying ? playback.speed.peek() : 1,
    );
    return isPlaying || this.board.isInFinale;
  }
}
