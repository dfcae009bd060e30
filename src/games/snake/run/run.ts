import { batch } from '@preact/signals-core';
import { PlayState } from '../../../shell/play-state.ts';
import { type Game, type GameEvent, type Move, isCrash } from '../rules/game.ts';
import type { Direction } from '../rules/grid.ts';
import { plan } from '../rules/plan.ts';
import { type RunRecord, emptyRecord, recordStep } from '../rules/record.ts';
import type { Setup } from '../rules/setup.ts';
import { isIntoNeck } from '../rules/snake.ts';
import { startGame } from '../rules/start.ts';
import { commit } from '../rules/step.ts';
import { type RunStats, SPLIT_FOODS, newStats } from './stats.ts';
import { type TurnQueue, offerTurn } from './turn-queue.ts';

/** A run as it stands: its record, the state that this leads to, and its stats. */
export interface RunState {
  readonly record: RunRecord;
  readonly game: Game;
  readonly stats: RunStats;
}

export const newRunState = (setup: Setup): RunState => ({
  record: emptyRecord(setup),
  game: startGame(setup),
  stats: newStats(),
});

export interface RunOptions {
  /** A player's accepted turn steps at once. */
  readonly stepOnTurn: boolean;
  readonly onStep: (events: readonly GameEvent[]) => void;
}

const GRACE_MS = 100;
const COUNTDOWN_BEATS = 3;

const isFatal = (moves: readonly Move[]) => moves.some((move) => isCrash(move.outcome));

/** A run being played: it turns time and steering into steps. It has no clock of its own. */
export class Run extends PlayState implements RunState {
  readonly queues: TurnQueue[];
  readonly record: RunRecord;
  readonly game: Game;
  readonly stats: RunStats;

  /** Called once before each step, for bots to steer in. */
  beforeStep: (() => void) | undefined;
  /** While this is true, a step that is due waits, and the time is not made up. */
  isHeld: (() => boolean) | undefined;

  private sinceStepMs = 0;
  /** How much of the latest step had been shown when play last began. */
  private shownBefore = 1;
  private inGrace = false;
  private hurriedTurns = 0;
  private hurriedThisFrame = false;
  private readonly options: RunOptions;

  constructor({ record, game, stats }: RunState, options: RunOptions) {
    super(COUNTDOWN_BEATS);
    this.options = options;
    this.record = record;
    this.game = game;
    this.stats = stats;
    this.queues = game.setup.starts.map(() => []);
    if (game.end) this.phase.value = 'over';
  }

  /** How far the picture has come through the latest step, from 0 to 1. */
  get fraction(): number {
    return this.shownBefore + (1 - this.shownBefore) * Math.min(1, this.sinceStepMs / this.game.stepMs);
  }

  /** Returns whether the turn was taken. */
  steer(direction: Direction, seat = 0, by: 'player' | 'bot' = 'player'): boolean {
    const snake = this.game.snakes[seat];
    const phase = this.phase.peek();
    if (!snake?.alive || !this.queues[seat] || phase === 'over') return false;
    if (by === 'bot') this.stats.assisted = true;
    if (this.inGrace) return this.rescue(direction, seat);

    const taken = offerTurn(this.queues[seat]!, this.game, snake, direction);
    if (phase === 'playing') {
      if (taken && by === 'player' && this.options.stepOnTurn) this.hurriedTurns++;
      this.hurry();
    } else if (this.queues.length === 1 && (taken || !isIntoNeck(snake, direction))) {
      // One of several players cannot start the game for the rest.
      this.play();
      if (phase === 'ready') this.sinceStepMs = this.game.stepMs;
    }
    return taken;
  }

  /** A bot's answer for the very next step, in place of whatever was queued. */
  steerAtOnce(direction: Direction, seat: number): void {
    this.stats.assisted = true;
    this.queues[seat] = [];
    offerTurn(this.queues[seat], this.game, this.game.snakes[seat]!, direction);
  }

  /** Goes into play. A whole step's time passes before the first move. */
  override play(): void {
    this.shownBefore = this.fraction;
    this.sinceStepMs = 0;
    super.play();
  }

  override pause(): void {
    this.inGrace = false;
    this.hurriedTurns = 0;
    super.pause();
  }

  /** Lets one frame's time pass. */
  advance(ms: number): void {
    if (this.countIn(ms)) return;
    if (this.phase.peek() === 'playing') {
      this.stats.elapsedMs += ms;
      this.sinceStepMs += ms;
      this.hurriedThisFrame = false;
      this.hurry();
      this.takeDueSteps();
    } else if (this.phase.peek() === 'over') {
      // The picture still has the last step to finish.
      this.sinceStepMs += ms;
    }
  }

  private hurry(): void {
    if (this.hurriedTurns === 0 || this.hurriedThisFrame || this.inGrace) return;
    this.hurriedThisFrame = true;
    this.stepNow();
  }

  /** In the moment of grace, only a turn that saves the snake counts. */
  private rescue(direction: Direction, seat: number): boolean {
    const moves = plan(this.game, [direction]);
    if (isFatal(moves) || moves[0]?.heading !== direction) return false;
    this.queues[seat] = [direction];
    this.stepNow();
    return true;
  }

  private stepNow(): void {
    this.sinceStepMs = this.game.stepMs;
    this.takeDueSteps();
  }

  private takeDueSteps(): void {
    const { game, queues, stats } = this;
    while (this.phase.peek() === 'playing' && this.sinceStepMs >= game.stepMs) {
      if (this.isHeld?.()) return void (this.sinceStepMs = game.stepMs);
      if (!this.inGrace) this.beforeStep?.();
      const turns = queues.map((queue) => queue[0]);
      const moves = plan(game, turns);
      // Grace would hold up a rival too, so only a lone snake has it.
      this.inGrace = queues.length === 1 && isFatal(moves) && this.sinceStepMs < game.stepMs + GRACE_MS;
      if (this.inGrace) return;

      this.sinceStepMs -= game.stepMs;
      this.shownBefore = 0;
      this.hurriedTurns = Math.max(0, this.hurriedTurns - 1);
      recordStep(this.record, turns);
      const meant = turns.map((turn, seat) => turn ?? game.snakes[seat]!.heading);
      const events = commit(game, moves);
      for (const queue of queues) queue.shift();
      // Turns queued for one heading mean nothing once the rules have changed it.
      for (const [seat, heading] of meant.entries())
        if (game.snakes[seat]!.heading !== heading) queues[seat] = [];
      if (queues.every((queue) => queue.length === 0)) this.hurriedTurns = 0;
      if (game.eaten >= SPLIT_FOODS[stats.splitsMs.length]!) stats.splitsMs.push(Math.round(stats.elapsedMs));
      // Whatever waits for the end, such as a save, must see all that the last step led to.
      batch(() => {
        if (game.end) this.phase.value = 'over';
        this.options.onStep(events);
      });
    }
  }
}
