import { computed } from '@preact/signals-core';
import type { Press } from '../../../platform/input/controls.ts';
import { announceStep } from '../../../shell/page-api.ts';
import { BoardSession } from '../play/board-session.ts';
import { whileClockIsOn } from '../play/clock/switch.ts';
import { createFeedback } from '../play/feedback.ts';
import { showBest, showPhase, showScore, showStatus } from '../play/hud.ts';
import type { Loaded } from '../play/load.ts';
import type { GameEvent } from '../rules/game.ts';
import { pageState } from '../run/page-state.ts';
import { onClock, timeOf } from '../run/time.ts';
import type { Timeline } from '../run/timeline.ts';
import type { SharedRun } from '../storage/run-code.ts';
import { runWords } from '../storage/words.ts';
import { Playback, SPEEDS } from './playback.ts';
import { mountReplayCard } from './replay-card.tsx';
import { replayWords } from './words.ts';

const SKIP_MS = 5000;

/** What is known of a run that is the player's own. */
export interface OwnRun {
  readonly againLink: string;
  /** Its result card lies behind the replay, in the history. */
  readonly isJustPlayed: boolean;
}

/** Plays a record back. It stores nothing. */
export class ReplaySession extends BoardSession {
  readonly playback: Playback;
  readonly busy = computed(() => this.playback.phase.value !== 'over');
  private readonly giveFeedback = createFeedback(this.loaded.extras);

  constructor(
    readonly run: SharedRun,
    timeline: Timeline,
    loaded: Loaded,
    readonly own?: OwnRun,
  ) {
    const playback = new Playback(timeline, (events) => this.onStep(events));
    super(loaded, playback.game);
    this.playback = playback;
    showScore(0);
    showBest(timeline.last.snakes[0]!.score, replayWords.final);
    showPhase('watching');
    showStatus(runWords.timeOf(onClock(timeOf(timeline.last))));
    this.onClose(mountReplayCard(this), whileClockIsOn({ playing: () => playback }));
    this.showBoard({ catchesBack: false });
  }

  protected get game(): Playback {
    return this.playback;
  }

  playAgain(): void {
    this.seek(0);
    this.resume();
  }

  toggle(): void {
    this.obey({ control: 'action', source: 'buttons' });
  }

  seek(step: number): void {
    this.playback.seek(step);
    this.board.show(this.playback.game);
    showScore(this.playback.game.snakes[0]!.score);
    this.redraw();
  }

  override cover(): boolean {
    super.cover();
    return false;
  }

  state(): unknown {
    return pageState(this.playback.game, this.playback.phase.peek());
  }

  protected override obey({ control, source }: Press): void {
    const { game, speed } = this.playback;
    const skipSteps = Math.ceil(SKIP_MS / game.stepMs);
    const changeSpeed = (by: number) =>
      (speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek());
    if (control === 'left' || control === 'turnLeft') this.seek(game.steps - skipSteps);
    else if (control === 'right' || control === 'turnRight') this.seek(game.steps + skipSteps);
    else if (control === 'up') changeSpeed(1);
    else if (control === 'down') changeSpeed(-1);
    else if (['pause', 'confirm', 'action'].includes(control)) super.obey({ control: 'action', source });
  }

  private onStep(events: readonly GameEvent[]): void {
    const { game, speed } = this.playback;
    this.board.step(events);
    if (events.length > 0) showScore(game.snakes[0]!.score);
    this.giveFeedback(game, events, speed.peek());
    announceStep();
  }

  protected frame(elapsedMs: number): boolean {
    const { playback } = this;
    playback.advance(elapsedMs);
    this.board.draw(
      { fraction: playback.fraction, elapsedMs, queues: [], markedSeats: [] },
      this.isLive.peek() ? playback.speed.peek() : 1,
    );
    return this.board.isInFinale;
  }
}
