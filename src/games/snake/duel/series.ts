import { signal } from '@preact/signals-core';
import type { GameEvent } from '../rules/game.ts';
import { replay } from '../rules/record.ts';
import { Run, freshTake } from '../run/run.ts';
import { type Duel, isMatchOver, roundSetup, roundWinner } from './rounds.ts';

/** How long the end of a round stays on the board, and the seats are shown before the first. */
const INTERVAL_MS = 1700;

/** All that brings a duel back. */
export interface Standing {
  readonly seed: number;
  /** Counting from 0. */
  readonly round: number;
  readonly wins: number[];
  readonly steps: number;
  readonly turns: number[];
}

/** A duel's rounds, one after another, until someone has won enough. Like a `Run`, it has no clock of its own. */
export class Series {
  readonly run = signal<Run>(undefined!);
  readonly wins = signal<number[]>([]);
  /** `opening` and `interval` end by themselves. */
  readonly stage = signal<'opening' | 'round' | 'interval' | 'finished'>('opening');
  round: number;
  private readonly seed: number;
  private waitMs = INTERVAL_MS;

  constructor(
    private readonly duel: Duel,
    { seed, round, wins, steps, turns }: Standing,
    private readonly onStep: (events: readonly GameEvent[]) => void,
  ) {
    [this.seed, this.round, this.wins.value] = [seed, round, wins];
    this.beginRound(steps, turns);
  }

  get standing(): Standing {
    const { record, game } = this.run.peek();
    const place = game.end
      ? { round: this.round + 1, steps: 0, turns: [] }
      : { round: this.round, steps: record.steps, turns: [...record.turns] };
    return { seed: this.seed, wins: this.wins.peek(), ...place };
  }

  /** Whether time has anything left to do. */
  get isRunning(): boolean {
    const { phase, countdown } = this.run.peek();
    return this.stage.peek() === 'round'
      ? phase.peek() === 'playing' || countdown.peek() > 0
      : this.stage.peek() !== 'finished';
  }

  pause(): void {
    if (this.stage.peek() === 'finished') return;
    this.endWait();
    this.run.peek().pause();
  }

  advance(ms: number): void {
    const stage = this.stage.peek();
    this.run.peek().advance(ms);
    if ((stage !== 'opening' && stage !== 'interval') || (this.waitMs -= ms) > 0) return;
    this.pause();
    this.run.peek().resume();
  }

  private endWait(): void {
    if (this.stage.peek() === 'interval') {
      this.round++;
      this.beginRound(0, []);
    }
    this.stage.value = 'round';
  }

  private beginRound(steps: number, turns: number[]): void {
    const take = freshTake(roundSetup(this.duel, (this.seed + this.round) >>> 0));
    Object.assign(take.record, { steps, turns: [...turns] });
    // A round that was kept is unfinished, however long nobody had eaten.
    while (replay(take.record, take.game).end === 'time') take.game.end = null;
    this.run.value = new Run(take, {
      stepOnTurn: false,
      onStep: (events) => {
        if (take.game.end) this.scoreRound(roundWinner(take.game));
        this.onStep(events);
      },
    });
  }

  private scoreRound(winner: number | null): void {
    this.wins.value = this.wins.peek().map((count, seat) => count + Number(seat === winner));
    this.waitMs = INTERVAL_MS;
    this.stage.value = isMatchOver(this.duel, this.wins.peek(), this.round + 1) ? 'finished' : 'interval';
  }
}
