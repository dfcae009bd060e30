import { type Signal, batch, computed, signal } from '@preact/signals-core';
import type { Pausable, Phase } from '../../../shell/play-state.ts';
import type { GameEvent } from '../rules/game.ts';
import type { Direction } from '../rules/grid.ts';
import { replay } from '../rules/record.ts';
import { Run, type RunState, newRunState } from '../run/run.ts';
import { type Duel, isMatchOver, roundSetup, roundWinner } from './rounds.ts';

/** How long the end of a round stays on the board, and the seats are shown before the first. */
const INTERVAL_MS = 1700;

/** All that is needed to resume a duel. */
export interface Standing {
  readonly seed: number;
  /** Counting from 0. */
  readonly round: number;
  readonly wins: number[];
  readonly steps: number;
  readonly turns: number[];
}

/** A duel's rounds, one after another, until someone has won enough. Like a `Run`, it has no clock of its own. */
export class Series implements Pausable {
  readonly run: Signal<Run>;
  readonly wins = signal<number[]>([]);
  /** `opening` and `interval` end by themselves. */
  readonly part = signal<'opening' | 'round' | 'interval' | 'finished'>('opening');
  /** Time passes between rounds too. */
  readonly phase = computed<Phase>(() => {
    if (this.part.value === 'finished') return 'over';
    return this.part.value === 'round' ? this.run.value.phase.value : 'playing';
  });
  readonly countdown = computed(() => this.run.value.countdown.value);
  round: number;
  /** The latest round to have ended since the duel was opened. */
  lastRound: RunState | undefined;
  private readonly seed: number;
  private waitMs = INTERVAL_MS;
  private readonly duel: Duel;
  private readonly onStep: (events: readonly GameEvent[]) => void;

  constructor(
    duel: Duel,
    { seed, round, wins, steps, turns }: Standing,
    onStep: (events: readonly GameEvent[]) => void,
  ) {
    this.duel = duel;
    this.onStep = onStep;
    [this.seed, this.round, this.wins.value] = [seed, round, wins];
    this.run = signal(this.newRound(steps, turns));
  }

  get standing(): Standing {
    const { record, game } = this.run.peek();
    const place = game.end
      ? { round: this.round + 1, steps: 0, turns: [] }
      : { round: this.round, steps: record.steps, turns: [...record.turns] };
    return { seed: this.seed, wins: this.wins.peek(), ...place };
  }

  pause(): void {
    if (this.part.peek() === 'finished') return;
    batch(() => {
      this.endWait();
      this.run.peek().pause();
    });
  }

  resume(): void {
    this.run.peek().resume();
  }

  /** A human's turn, and whether it was taken. One made during the count waits, but a paused duel takes none. */
  steer(direction: Direction, seat: number): boolean {
    const isStopped = this.phase.peek() === 'paused' && this.countdown.peek() === 0;
    return !isStopped && this.run.peek().steer(direction, seat);
  }

  advance(ms: number): void {
    const part = this.part.peek();
    this.run.peek().advance(ms);
    if ((part !== 'opening' && part !== 'interval') || (this.waitMs -= ms) > 0) return;
    this.pause();
    this.resume();
  }

  private endWait(): void {
    if (this.part.peek() === 'interval') {
      this.round++;
      this.run.value = this.newRound(0, []);
    }
    this.part.value = 'round';
  }

  private newRound(steps: number, turns: number[]): Run {
    const state = newRunState(roundSetup(this.duel, (this.seed + this.round) >>> 0));
    Object.assign(state.record, { steps, turns: [...turns] });
    // A round saved by format 1 had no time limit, and must not end as it is resumed.
    while (replay(state.record, state.game).end === 'time') state.game.end = null;
    return new Run(state, {
      stepOnTurn: false,
      onStep: (events) => {
        if (state.game.end) this.scoreRound(roundWinner(state.game));
        this.onStep(events);
      },
    });
  }

  private scoreRound(winner: number | null): void {
    this.wins.value = this.wins.peek().map((count, seat) => count + Number(seat === winner));
    this.lastRound = this.run.peek();
    this.waitMs = INTERVAL_MS;
    this.part.value = isMatchOver(this.duel, this.wins.peek(), this.round + 1) ? 'finished' : 'interval';
  }
}
