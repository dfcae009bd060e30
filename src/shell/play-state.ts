import { type ReadonlySignal, signal } from '@preact/signals-core';

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

const BEAT_MS = 500;

/** Whether a game is in play, and the count that leads back into it. It has no clock of its own. */
export class PlayState {
  readonly phase = signal<Phase>('ready');
  /** The beats left before a paused game goes on, or 0 when it is not counting. */
  readonly countdown = signal(0);
  private countdownMs = 0;
  private readonly countInBeats: number;

  constructor(countInBeats = 0) {
    this.countInBeats = countInBeats;
  }

  play(): void {
    this.countDownFrom(0);
    this.phase.value = 'playing';
  }

  pause(): void {
    if (this.phase.peek() === 'over') return;
    this.countDownFrom(0);
    this.phase.value = 'paused';
  }

  resume(): void {
    if (this.phase.peek() !== 'paused') return;
    if (this.countInBeats > 0) this.countDownFrom(this.countInBeats * BEAT_MS);
    else this.play();
  }

  /** Spends a frame's time on the count. Returns false if there is none. */
  protected countIn(ms: number): boolean {
    if (this.countdownMs === 0) return false;
    this.countDownFrom(this.countdownMs - ms);
    if (this.countdownMs === 0) this.play();
    return true;
  }

  private countDownFrom(ms: number): void {
    this.countdownMs = Math.max(0, ms);
    this.countdown.value = Math.ceil(this.countdownMs / BEAT_MS);
  }
}

/** What a session needs of a game. */
export interface Pausable extends Pick<PlayState, 'pause' | 'resume'> {
  readonly phase: ReadonlySignal<Phase>;
  readonly countdown: ReadonlySignal<number>;
}
