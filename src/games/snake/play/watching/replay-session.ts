import { computed } from '@preact/signals-core';
import type { ComponentChild } from 'preact';
import type { Press } from '../../../../platform/input/controls.ts';
import { announceStep } from '../../../../shell/page-api.ts';
import type { Game, GameEvent } from '../../rules/game.ts';
import { pageState } from '../../run/page-state.ts';
import type { Timeline } from '../../run/timeline.ts';
import { BoardSession } from '../board-session.ts';
import { createFeedback } from '../feedback.ts';
import { showBest, showPhase, showScore, showStatus } from '../hud.ts';
import type { Loaded } from '../load.ts';
import { Playback, SPEEDS } from './playback.ts';
import { mountReplayCard } from './replay-card.tsx';

const SKIP_MS = 5000;

/** What a replay shows besides the board. */
export interface Showing {
  scoreOf(game: Game): number | string;
  /** The figure beside the score, and its label. */
  readonly best: readonly [figure: number | string, label: string];
  statusOf(game: Game): string;
  /** What the card holds under the scrubber. */
  toolsFor(playback: Playback): ComponentChild;
}

/** Plays a record back. It stores nothing. */
export class ReplaySession extends BoardSession {
  readonly playback: Playback;
  readonly busy = computed(() => this.playback.phase.value !== 'over');
  private readonly giveFeedback = createFeedback(this.loaded.extras);
  readonly showing: Showing;

  constructor(timeline: Timeline, loaded: Loaded, showing: Showing) {
    const playback = new Playback(timeline, (events) => this.onStep(events));
    super(loaded, playback.game);
    this.showing = showing;
    this.playback = playback;
    this.showFigures();
    showBest(...showing.best);
    showPhase('watching');
    this.onClose(mountReplayCard(this));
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
    this.showFigures();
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

  private showFigures(): void {
    showScore(this.showing.scoreOf(this.playback.game));
    showStatus(this.showing.statusOf(this.playback.game));
  }

  private onStep(events: readonly GameEvent[]): void {
    const { game, speed } = this.playback;
    this.board.step(events);
    this.showFigures();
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
