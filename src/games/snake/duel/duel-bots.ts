import { signal } from '@preact/signals-core';
import { randomSeed } from '../../../platform/seed.ts';
import { sightOf } from '../bots/bot.ts';
import { positionOf } from '../bots/duel/position.ts';
import { botNamed, isStyle } from '../bots/duel/styles.ts';
import type { Game } from '../rules/game.ts';
import { type Direction, turned } from '../rules/grid.ts';
import type { Run } from '../run/run.ts';
import type { Answer, Question } from './bot-worker.ts';
import type { SeatKind } from './rounds.ts';

const SHARE_OF_STEP = 0.5;
/** More would cost battery, for play that nobody could tell from this. */
const LONGEST_THINK_MS = 60;
const HURRIED_THINK_MS = 3;

/** The bots of a duel. They think in a worker, and see no queued turn. */
export class DuelBots {
  /** The worker did not load, or broke, so the bots have only their reflexes. */
  readonly hasFailed = signal(false);
  private worker: Worker | undefined;
  private asked = 0;
  private decided = 0;
  private botSeed = 0;
  private readonly answers = new Map<number, Direction>();
  private readonly seats: readonly SeatKind[];
  private readonly onDecided: () => void;

  /** `onDecided` is called when they have finished thinking about a step. */
  constructor(seats: readonly SeatKind[], onDecided: () => void) {
    this.seats = seats;
    this.onDecided = onDecided;
  }

  /** A rival of the ladder has its whole effort on any device, so a step waits for it. No other bot delays one. */
  get holdsStep(): boolean {
    return this.decided < this.asked && !this.hasFailed.peek() && this.seats.some(isStyle);
  }

  /** Sets them thinking about the next step. */
  ask(game: Game, isHurried = false): void {
    const bots = this.botsIn(game);
    if (bots.length === 0 || game.end) return;
    this.answers.clear();
    if (this.hasFailed.peek()) return queueMicrotask(this.onDecided);
    if (game.steps === 0) this.botSeed = randomSeed();
    const thinkMs = isHurried ? HURRIED_THINK_MS : Math.min(LONGEST_THINK_MS, game.stepMs * SHARE_OF_STEP);
    const position = positionOf(sightOf(game), this.botSeed);
    (this.worker ??= this.startWorker()).postMessage({
      id: ++this.asked,
      position,
      bots,
      thinkMs,
    } satisfies Question);
  }

  steer(run: Run): void {
    for (const [seat] of this.botsIn(run.game))
      run.steerAtOnce(this.answers.get(seat) ?? reflex(run.game, seat), seat);
  }

  close(): void {
    this.worker?.terminate();
  }

  private botsIn({ snakes }: Game): Question['bots'] {
    return this.seats.flatMap((kind, seat) =>
      kind !== 'human' && snakes[seat]!.alive ? [[seat, botNamed(kind)] as const] : [],
    );
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      if (data.id !== this.asked) return;
      if ('seat' in data) return void this.answers.set(data.seat, data.direction);
      this.decided = data.id;
      this.onDecided();
    });
    worker.addEventListener('error', () => (this.hasFailed.value = true));
    return worker;
  }
}

/** A safe move, for when the worker has not answered in time. */
function reflex(game: Game, seat: number): Direction {
  const { heading } = game.snakes[seat]!;
  return (
    [0, 1, -1]
      .map((turn) => turned(heading, turn))
      .find((way) => sightOf(game).outcomeOf(seat, way) === 'pass') ?? heading
  );
}
