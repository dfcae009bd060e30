import { signal } from '@preact/signals-core';
import { PlayState } from '../../../../shell/play-state.ts';
import type { Game, GameEvent } from '../../rules/game.ts';
import { replay } from '../../rules/record.ts';
import type { Timeline } from '../../run/timeline.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** A record being watched: it turns time into steps, as a `Run` does. */
export class Playback extends PlayState {
  readonly speed = signal(1);
  readonly step = signal(0);
  game: Game;
  private sinceStepMs = 0;
  readonly timeline: Timeline;
  private readonly onStep: (events: readonly GameEvent[]) => void;

  constructor(timeline: Timeline, onStep: (events: readonly GameEvent[]) => void) {
    super();
    this.timeline = timeline;
    this.onStep = onStep;
    this.play();
    this.game = timeline.at(0);
    this.noteStep();
  }

  get fraction(): number {
    return Math.min(1, this.sinceStepMs / this.game.stepMs);
  }

  seek(step: number): void {
    this.game = this.timeline.at(Math.max(0, step));
    this.sinceStepMs = 0;
    if (this.phase.peek() === 'over') this.phase.value = 'paused';
    this.noteStep();
  }

  advance(ms: number): void {
    if (this.phase.peek() === 'paused') return;
    const { game } = this;
    this.sinceStepMs += ms * this.speed.peek();
    while (this.phase.peek() === 'playing' && this.sinceStepMs >= game.stepMs) {
      this.sinceStepMs -= game.stepMs;
      replay(this.timeline.record, game, game.steps + 1);
      this.noteStep();
      this.onStep(game.events);
    }
  }

  private noteStep(): void {
    this.step.value = this.game.steps;
    if (this.game.steps === this.timeline.last.steps) this.phase.value = 'over';
  }
}
